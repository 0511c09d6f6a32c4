import type { Recruit } from '../../../shared/league/edit-schemas.ts'
import type { Member } from '../../../shared/league/schemas.ts'
import { PERFECT_GAME } from '../../../shared/scoring/format.ts'
import { numberIn } from '../editing/form.tsx'

export const ROSTER_FIGURES = {
  enteringAverage: { title: 'Entering average', max: PERFECT_GAME },
  pins: { title: 'Pins so far' },
  games: { title: 'Games so far' },
  highGame: { title: 'High game', max: PERFECT_GAME },
  highSeries: { title: 'High series' },
}

export type RosterFigure = keyof typeof ROSTER_FIGURES

/** A bowler on a roster. One with no id is new, unless their name was only typed and proves to be on file. */
export interface RosterLine extends Record<RosterFigure, string> {
  key: string
  id?: number
  who: 'known' | 'typed' | 'chosen'
  name: string
  division: string
}

export const lineOf = (member: Partial<Member> & Pick<Member, 'name'>): RosterLine => ({
  key: String(member.id ?? Math.random()),
  id: member.id,
  who: member.id ? 'known' : 'typed',
  name: member.name,
  division: member.division ?? '',
  enteringAverage: String(member.enteringAverage ?? ''),
  pins: String(member.carried?.pins ?? ''),
  games: String(member.carried?.games ?? ''),
  highGame: String(member.carried?.highGame ?? ''),
  highSeries: String(member.carried?.highSeries ?? ''),
})

/** A typed name, once it is said who it is. One of the league's own brings the figures that were not typed. */
export function chosenAs(line: RosterLine, id: number | undefined, member: Member | undefined): RosterLine {
  const typed = Object.fromEntries(Object.entries(line).filter(([, value]) => value !== ''))
  return { ...lineOf(member ?? { name: line.name }), ...(line.id ? { key: line.key } : typed), id, who: 'chosen' }
}

export function recruitOf(line: RosterLine): Recruit {
  const [pins, games, highGame, highSeries] = [line.pins, line.games, line.highGame, line.highSeries].map(numberIn)
  const carries = [pins, games, highGame, highSeries].some((figure) => figure !== undefined)
  return {
    ...(line.id ? { id: line.id } : { name: line.name }),
    enteringAverage: numberIn(line.enteringAverage),
    division: line.division.trim() || undefined,
    carried: carries ? { pins: pins ?? 0, games: games ?? 0, highGame, highSeries } : undefined,
  }
}
