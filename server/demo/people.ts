import type { CommandOf } from '../../shared/lane/commands.ts'
import type { Player } from './simulator.ts'

/** Reads "Marge Kowalski 168, Walt Kowalski 181 left". */
function people(text: string): (Player & { name: string })[] {
  return [...text.matchAll(/([^,\d]+) (\d+)( left)?( bumpers)?/g)].map(([, name = '', average, left, bumpers]) => ({
    name: name.trim(),
    average: Number(average),
    leftHanded: Boolean(left),
    bumpers: Boolean(bumpers),
  }))
}

export const TEAMS = Object.entries({
  'Pin Pals': 'Marge Kowalski 158, Luis Ortega 172, Dee Whitfield 149, Walt Kowalski 191 left',
  'Split Happens': 'Priya Raman 141, Tom Lindqvist 166, Joanne Becker 155, Marcus Bell 204',
  'Alley Cats': 'Rosa Delgado 163, Hank Sorensen 177, Mei Tanaka 152 left, Otis Greene 186',
  'Spare Parts': 'Carla Novak 134, Sam Okafor 169, Bev Hutchins 147, Ray Dombrowski 198',
  'Gutter Royalty': 'Nina Petrova 171, Gus Papadakis 144, Lorraine Fox 160, Eddie Tran 183',
  'The Turkeys': 'Fran O’Leary 151, Diego Marín 188 left, Ruth Abrams 138, Cal Jefferson 212',
}).map(([name, bowlers]) => ({ name, bowlers: people(bowlers) }))

export const SUBSTITUTES = people('Vic Marchetti 174, Wanda Pruitt 146')

type Terms = Omit<CommandOf<'open'>, 'type' | 'id' | 'lane' | 'bowlers'>

const party = (bowlers: string, terms: Terms) => ({ bowlers: people(bowlers), terms })

export const WALK_INS = [
  party('Mom 112, Dad 138, Ellie 74 bumpers, Theo 61 bumpers', { title: 'The Hendersons', games: 2 }),
  party('Jess 121, Andre 143', { minutes: 60 }),
  party('Zoë 70 bumpers, Mateo 78 bumpers, Ava 64 bumpers, Kai 82 bumpers, Noor 69 bumpers, Finn 75 bumpers', {
    title: 'Zoë turns nine',
    minutes: 90,
  }),
  party('Big Lou 216', { games: 4 }),
  party('Dana 128, Chris 104, Yusuf 151, Pat 96, Ingrid 133 left', { title: 'Accounts Payable', games: 3 }),
  party('Grandpa Joe 162, Maddie 108, Sofía 119', { games: 2 }),
  party('Tyler 135, Bri 117, Omar 156, Hana 124', { minutes: 120 }),
]

const everyone = [...[...TEAMS, ...WALK_INS].flatMap(({ bowlers }) => bowlers), ...SUBSTITUTES]

/** Someone whom a visitor adds to a lane bowls like most walk-ins. */
export const playerNamed = (name: string): Player => everyone.find((known) => known.name === name) ?? { average: 125 }
