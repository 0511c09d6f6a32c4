import { expect, test } from 'vitest'
import { editSchema } from '../edit-schemas.ts'
import { keepResults } from '../keep-results.ts'
import { followMerges } from '../merges.ts'
import { standings } from '../standings.ts'
import { given } from '../testing/season.ts'
import { applyEdits } from './apply.ts'
import { seasonOf } from './league.ts'
import { outcomeOf, recordChange } from './record.ts'

const twoWeeks = () =>
  given({ teamSize: 1, gamesPerNight: 1 })
    .week(1, { Splits: { Ann: '160' }, Turkeys: { Bo: '150' }, Sleepers: { Cy: '150' } })
    .week(2, { Splits: {}, Sleepers: {}, Turkeys: {} })

const attempt = (league, ...edits) => applyEdits(league, editSchema.array().parse(edits))
const after = (league, ...edits) => attempt(league, ...edits).value
const outcome = (league, ...edits) => outcomeOf(recordChange(league, after(league, ...edits)), league.names)
const paper = (week, team, ...scores) => ({
  type: 'scores',
  week,
  team,
  scores: scores.map((score) => ({ game: 1, position: 1, bowler: team, kind: 'bowled', pins: 150, ...score })),
})
const ruling = (won) => ({
  type: 'ruling',
  ruling: { type: 'points', week: 1, team: 1, won, lost: 0, unearned: 0, reason: '' },
})

test.each([
  [paper(2, 1, { game: 2 }), 'a night has 1 game.'],
  [paper(2, 1, {}, {}), 'the place has two scores'],
  [paper(2, 1, { pins: null }), 'needs a bowler and a score'],
  [paper(2, 1, { bowler: 9 }), 'there is no bowler 9'],
  [paper(2, 1, { kind: 'partial', framesMissed: 9, pins: 31 }), '31 is more than'],
  [paper(3, 1, {}), 'has no week 3'],
  [{ type: 'removeTeam', team: 1 }, 'Withdraw it instead'],
  [{ type: 'removeBowler', bowler: 1 }, 'Make them a substitute instead'],
  [{ type: 'removeWeek', week: 1 }, 'Week 1 has begun'],
  [{ type: 'schedule', plan: { firstDate: '2026-09-08', weeks: 9 } }, 'Draw the schedule from week 2'],
  [{ type: 'team', team: { name: 'SPLITS' } }, 'already a team called'],
  [{ type: 'matches', week: 2, matches: [1, 3].map((lane) => ({ lane, teams: [1, null] })) }, 'would bowl twice'],
])('%j is refused: %s', (edit, reason) => {
  expect(attempt(twoWeeks().kept(), edit).error.message).toContain(reason)
})

test('a closed season takes no edit until it is reopened', () => {
  const closed = after(twoWeeks().kept(), { type: 'close', closed: true })
  expect(attempt(closed, paper(2, 1, {})).error.code).toBe('SEASON_CLOSED')
  expect(attempt(closed, { type: 'close', closed: false }, paper(2, 1, {})).ok).toBe(true)
})

test('a new team takes the byes of the weeks to come, and a skipped date moves them on', () => {
  const { facts } = after(
    twoWeeks().kept(),
    { type: 'team', team: { name: 'Washouts' } },
    { type: 'skipDate', week: 2 },
  )
  expect(facts.matches.map(({ teams }) => teams.join('-'))).toEqual(['1-2', '3-', '1-3', '2-4'])
  expect(facts.weeks.map(({ date }) => date)).toEqual(['2026-09-08', '2026-09-22'])
})

test('after a skipped date the season still ends on its own weekday, though one night was moved', () => {
  const league = twoWeeks().week(3, {}, { date: '2026-09-21' }).week(4, {}).week(5, {})
  const skip = { type: 'skipDate', week: 4 }
  expect(after(league.kept(), skip).facts.weeks.at(-1).date).toBe('2026-10-13')
})

test("a correction in week 1 flows into week 2's handicap and points", () => {
  const league = after(twoWeeks().kept(), paper(2, 1, { pins: 155 }), paper(2, 3, {}))
  const { lines, effects } = outcome(league, paper(1, 1, { pins: 106 }))
  expect(lines).toEqual(['Week 1, Splits, game 1, place 1: Ann 106; was Ann 160'])
  expect(effects).toContainEqual({ about: 'handicap', id: 1, name: 'Ann', week: 2, before: 54, after: 102 })
  expect(effects).toContainEqual({ about: 'points', id: 1, name: 'Splits', week: 2, before: 0, after: 2 })
})

test('the record holds no name of a bowler', () => {
  const league = twoWeeks().kept()
  expect(JSON.stringify(recordChange(league, after(league, paper(1, 1, { pins: 99 }))))).not.toContain('Ann')
})

test('a ruling made again overrules the one between, and is recorded', () => {
  const { lines, effects } = outcome(after(twoWeeks().kept(), ruling(0), ruling(1)), ruling(0))
  expect(lines).toEqual(['Ruling for Splits in week 1: 0 won, 0 lost, 0 unearned'])
  expect(effects[0]).toMatchObject({ about: 'points', before: 1, after: 0 })
})

test('a ruling on points freezes a position round', () => {
  const round = after(twoWeeks().kept(), { type: 'week', week: { number: 2, date: '2026-09-15', positionRound: true } })
  const { facts } = after(round, { type: 'ruling', ruling: { ...ruling(2).ruling, week: 2 } })
  expect(facts.matches.filter(({ week }) => week === 2).map(({ teams }) => teams.join('-'))).toEqual(['1-3', '2-'])
})

const merge = (league, from, into) =>
  followMerges(league, new Map([...league.names].map(([id, name]) => [id, { id: id === from ? into : id, name }])))

test("merging two bowlers of a season joins their games, and leaves the teams' results standing", () => {
  const league = twoWeeks().enter(2, 'Splits', { Annie: '100' }).enter(2, 'Sleepers', { Cy: '120' })
  league.week(3, { Splits: { Annie: '150' }, Turkeys: { Bo: '170' } })
  const [apart, annie] = [league.kept(), league.bowler('Annie').id]
  const joined = standings(seasonOf(merge(keepResults(apart, annie, 1).value, annie, 1)))
  expect(standings(seasonOf(merge(apart, annie, 1))).teams).not.toEqual(league.standings().teams)
  expect(joined.teams).toEqual(league.standings().teams)
  expect(joined.bowlers.filter(({ teamId }) => teamId === 1)).toMatchObject([{ bowler: 'Ann', games: 3, pins: 410 }])
})

test('a merge is refused if no ruling can keep a result', () => {
  expect(keepResults(twoWeeks().kept(), 2, 1).error.message).toContain('week 1 of Tuesday Mixed')
})
