import fc from 'fast-check'
import { amend, DEFAULT_RULES } from '../../league/rules.ts'
import { upTo } from '../../lists.ts'
import { shiftDay } from '../../time.ts'

/** Names that a spreadsheet, or the reader, could take for something else. They repeat, too. */
const NAMES = [
  ...['Ann', 'ann', 'Lee, Bo', 'José "Pepe" Núñez', '山田 花子', 'a;b', '007', '1-2', 'TRUE', '_x0041_', '<b>&amp;'],
  ...['=1+1', "'=1+1", '-5', '@home', "'Tis", 'Total', 'Team Total', 'BYE', 'Vacant', '#N/A', 'Bowler', 'Al [#2]'],
]

/** Any season that a desk can hold: byes, absentees, substitutes, make-ups, gaps, rulings and changes of rule. */
export const anySeason = fc.gen().map((draw) => {
  const number = (min, max) => draw(fc.integer, { min, max })
  const oneOf = (...values) => values[number(0, values.length - 1)]
  const sometimes = (fields) => (number(0, 4) === 4 ? fields : {})
  const [teamCount, teamSize, gamesPerNight, weekCount] = [number(2, 5), number(1, 3), number(1, 3), number(1, 4)]
  const points = () => ({ won: number(0, 8) / 2, lost: number(0, 4), unearned: number(0, 1) })
  const rulesPatch = () => ({
    handicap: { percent: oneOf(90, 0, 80), basis: oneOf(220, 200) },
    points: { game: oneOf(1, 2), bowlerGame: oneOf(0, 1), bowlerSeries: oneOf(0, 0.5) },
    enteringAverageGames: oneOf(9, 2),
  })
  const teams = upTo(teamCount).map((id) => ({
    id,
    name: oneOf(...NAMES),
    ...sometimes({ carried: { ...points(), scratchPins: number(0, 900), handicapPins: number(900, 1800) } }),
    ...sometimes({ withdrawnFrom: number(2, 5) }),
  }))
  const bowlers = upTo(teamCount * (teamSize + 1)).map((id) => ({
    id,
    name: oneOf(...NAMES),
    team: id % (teamSize + 1) === 0 ? null : Math.ceil(id / (teamSize + 1)),
    ...(number(0, 2) < 2 && { enteringAverage: number(0, 230) }),
    ...sometimes({ carried: { games: 6, pins: number(600, 1200) } }),
  }))
  const isDated = oneOf(true, true, false)
  const weeks = upTo(weekCount).map((week) => ({
    number: week,
    date: isDated ? shiftDay('2025-09-02', week * 7) : null,
    ...(week > 1 && sometimes({ restartsPoints: true })),
  }))
  const matches = weeks.flatMap(({ number: week }) => {
    const order = teams.map((_, at) => ((at + week) % teamCount) + 1)
    return upTo(Math.ceil(teamCount / 2)).map((pair) => ({
      id: week * 10 + pair,
      week,
      lane: oneOf(pair * 2 - 1, pair * 2, null),
      teams: [order[pair * 2 - 2], order[pair * 2 - 1] ?? null],
    }))
  })
  const score = () =>
    oneOf(
      ...Array(8).fill({ kind: 'bowled', pins: number(0, 300) }),
      { kind: 'absent', pins: oneOf(null, 140) },
      { kind: 'vacant', pins: oneOf(null, 110), bowler: null },
      { kind: oneOf('partial', 'shared'), pins: number(0, 150), framesMissed: number(0, 5) },
      { kind: 'pacer', pins: 100 },
      { kind: 'bowled', pins: 60, unfinished: true },
      null,
    )
  function night(week, team) {
    const makeUp = sometimes({ bowledOn: shiftDay('2025-09-03', number(0, 40)) })
    const substituted = number(0, 5)
    return upTo(gamesPerNight).flatMap((game) =>
      upTo(teamSize).flatMap((position) => {
        const bowler = (team - 1) * (teamSize + 1) + (position === substituted && game > 1 ? teamSize + 1 : position)
        const bowled = score()
        return bowled ? [{ week, team, game, position, bowler, ...makeUp, ...bowled }] : []
      }),
    )
  }
  const scores = matches.flatMap(({ week, teams }) =>
    teams.flatMap((team) => (team && number(0, 9) < 9 ? night(week, team) : [])),
  )
  const rulings = [
    { type: 'points', week: number(1, weekCount), team: number(1, teamCount), ...points(), reason: 'Protest' },
    { type: 'average', week: number(1, weekCount), bowler: number(1, bowlers.length), average: 175, reason: '' },
  ].slice(number(0, 2))
  const ruleChanges = [{ week: 2, rules: rulesPatch() }].slice(number(0, 1))
  const rules = amend(DEFAULT_RULES, { ...rulesPatch(), teamSize, gamesPerNight })
  return { rules, ruleChanges, teams, bowlers, weeks, matches, scores, rulings }
})
