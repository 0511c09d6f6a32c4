import { type Books, resultsThrough } from '../league/books.ts'
import type { Counted, Side, Standings } from '../league/result-schemas.ts'
import { isPresent } from '../league/team-game.ts'
import { groupBy, highestOf, sumOf, upTo } from '../lists.ts'
import { awayCell, dayCell, type OutCell } from './season-rows.ts'

export const standingsRows = ({ teams }: Standings): OutCell[][] => [
  ['Place', 'Team', 'Won', 'Lost', 'Unearned', 'Win %', 'Scratch pins', 'With handicap', 'High game', 'High series'],
  ...teams.map((team) => [
    team.place,
    team.team,
    team.won,
    team.lost,
    team.unearned,
    team.percent === null ? null : Math.round(team.percent * 10) / 10,
    team.scratchPins,
    team.handicapPins,
    team.highGame,
    team.highSeries,
  ]),
]

export const averagesRows = ({ bowlers, teams }: Standings): OutCell[][] => [
  ['Bowler', 'Team', 'Games', 'Pins', 'Average', 'High game', 'High series', 'Handicap'],
  ...bowlers.map((own) => [
    own.bowler,
    own.team,
    own.games,
    own.pins,
    own.average,
    own.highGame,
    own.highSeries,
    teams.length > 0 ? own.handicap : null,
  ]),
]

const scoreCell = (place: Counted | undefined): OutCell => {
  if (!place) return null
  return isPresent(place) ? place.scratch : awayCell(place.kind, place.scratch)
}

/** A team's half of a recap: its bowlers, then its totals and points. */
function sideRows(side: Side, games: number[], nameOf: (id: number | null) => string): OutCell[][] {
  const places = side.games.flatMap(({ game, places }) => places.map((place) => ({ ...place, game })))
  const lines = groupBy(
    places.sort((a, b) => a.position - b.position),
    ({ position, bowler }) => `${position} ${bowler}`,
  )
  const bowlers = [...lines.values()].map((own) => [
    nameOf(own[0]?.bowler ?? null),
    own[0]?.average.value ?? null,
    own[0]?.handicap ?? null,
    ...games.map((game) => scoreCell(own.find((place) => place.game === game))),
    sumOf(own, ({ scratch }) => scratch),
  ])
  const bowled = games.map((game) => side.games.find((own) => own.game === game && own.state !== 'waiting'))
  const total = (title: string, of: 'scratch' | 'handicap' | 'total') => [
    title,
    null,
    null,
    ...bowled.map((game) => game?.[of] ?? null),
    side.series[of],
  ]
  const points = [...bowled, side.series].map((part) => part?.point?.won ?? null)
  return [
    ...bowlers,
    total('Scratch total', 'scratch'),
    total('Handicap', 'handicap'),
    total('Total', 'total'),
    ['Points', null, null, ...points, side.won, side.lost, side.unearned],
  ]
}

/** The recaps of one week, or of every week bowled. */
export function recapRows(books: Books, week?: number): OutCell[][] {
  const results = resultsThrough(books, week ?? Number.POSITIVE_INFINITY).filter(
    (match) =>
      (week === undefined || match.week === week) && (match.status === 'final' || match.status === 'provisional'),
  )
  const games = upTo(highestOf([...books.weeks.values()].map(({ rules }) => rules.gamesPerNight)) ?? 0)
  const nameOf = (id: number | null) => books.ledgers.get(id ?? 0)?.member.name ?? 'Vacant'
  const teamName = (side: Side | undefined) => books.teams.get(side?.team ?? 0)?.name ?? 'BYE'
  const rows = results.flatMap(({ week, lane, sides }) =>
    sides.flatMap((side, index) => {
      const lead = [week, dayCell(books.weeks.get(week)?.date), lane, teamName(side), teamName(sides[1 - index])]
      return sideRows(side, games, nameOf).map((cells) => [...lead, ...cells])
    }),
  )
  const titles = ['Week', 'Date', 'Match lane', 'Team', 'Opponent', 'Bowler', 'Average', 'Handicap']
  return [[...titles, ...games.map((game) => `Game ${game}`), 'Series', 'Won', 'Lost', 'Unearned'], ...rows]
}
