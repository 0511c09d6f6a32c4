import fc from 'fast-check'
import { expect, test } from 'vitest'
import { openBooks, resultsThrough } from './books.ts'
import { applyEdits } from './edits/apply.ts'
import { seasonOf } from './edits/league.ts'
import { pointsDecided } from './points.ts'
import { pointsOffered } from './rules.ts'
import { standings } from './standings.ts'
import { fullSeason, sheetsOf } from './testing/full-season.ts'
import { keptOf } from './testing/season.ts'

const SEEDED = { seed: 1347, numRuns: 150 }

const between = (min, max) => fc.integer({ min, max })
const worth = fc.constantFrom(0, 0.5, 1, 2)

const rules = fc.record({
  handicap: fc.record({
    percent: fc.constantFrom(0, 70, 90, 100),
    max: fc.option(between(0, 60)),
    negative: fc.boolean(),
  }),
  points: fc.record({ game: worth, series: worth, bowlerGame: worth, bowlerSeries: worth }),
  enteringAverageGames: between(0, 9),
  teamSize: between(1, 5),
  gamesPerNight: between(1, 4),
  tieBreak: fc.constantFrom('handicapPins', 'scratchPins'),
})

const bowledOn = fc.constantFrom('2026-09-01', '2026-09-17', '2026-10-30')
const score = fc.oneof(
  {
    weight: 4,
    arbitrary: fc.record({ kind: fc.constant('bowled'), pins: fc.oneof(between(0, 300), between(149, 151)) }),
  },
  { weight: 2, arbitrary: fc.record({ kind: fc.constant('absent'), pins: fc.option(between(100, 200)) }) },
  fc.record({ kind: fc.constant('bowled'), pins: between(0, 300), bowledOn }),
  fc.record({ kind: fc.constant('vacant'), pins: fc.constant(null), bowler: fc.constant(null) }),
  fc.record({ kind: fc.constant('partial'), pins: between(0, 30), framesMissed: between(1, 9) }),
  fc.record({ kind: fc.constant('shared'), pins: between(0, 300) }),
)

const shape = fc.record({ teams: between(2, 7), weeks: between(1, 5), rules })
const scores = fc.array(score, { minLength: 61, maxLength: 61 })
const filled = (size, cells) => fullSeason(size, (index) => cells[index % cells.length])
const season = fc.tuple(shape, scores).map(([size, cells]) => filled(size, cells))
const shuffled = (items) => fc.shuffledSubarray(items, { minLength: items.length })

function entered(whole, edits) {
  const result = applyEdits(keptOf({ ...whole, scores: [] }), edits)
  expect(result.error).toBeUndefined()
  return seasonOf(result.value)
}

const everyWeek = (whole) => [standings(whole), ...whole.weeks.map((_, at) => standings(whole, { week: at + 1 }))]

test("a match's points, won, lost and unearned, add up to what the rules offer", () => {
  const addsUp = fc.property(season, (whole) => {
    const offered = pointsOffered(whole.rules)
    for (const { sides, status } of resultsThrough(openBooks(whole), whole.weeks.length)) {
      expect(status).toBe('final')
      expect(sides.map(pointsDecided)).toEqual(sides.map(() => offered))
      const [home, away] = sides
      const isForfeited = sides.some((side) => side.games.some(({ state }) => state === 'forfeit'))
      if (!away) expect(home.won + home.unearned + (isForfeited ? home.lost : 0)).toBe(offered)
      else if (isForfeited) expect(home.won + home.unearned + away.won + away.unearned).toBeLessThanOrEqual(offered)
      else expect([home.won + away.won, home.unearned, away.unearned]).toEqual([offered, 0, 0])
    }
  })
  fc.assert(addsUp, SEEDED)
})

test('the order of entry does not change the standings', () => {
  const inAnyOrder = season.chain((whole) =>
    fc.record({
      whole: fc.constant(whole),
      sheets: shuffled(sheetsOf(whole)),
      lists: fc.record(
        Object.fromEntries(
          ['scores', 'teams', 'bowlers', 'weeks', 'matches'].map((key) => [key, shuffled(whole[key])]),
        ),
      ),
    }),
  )
  const isTheSame = fc.property(inAnyOrder, ({ whole, sheets, lists }) => {
    const expected = everyWeek(whole)
    expect(everyWeek(entered(whole, sheets))).toEqual(expected)
    expect(everyWeek({ ...whole, ...lists })).toEqual(expected)
  })
  fc.assert(isTheSame, { ...SEEDED, numRuns: 60 })
})

test('a corrected season equals the same season entered right', () => {
  const isTheSame = fc.property(shape, scores, scores, rules, between(1, 5), (size, cells, slips, other, every) => {
    const whole = filled(size, cells)
    const [right, wrong] = [sheetsOf(whole), sheetsOf(filled(size, slips))]
    const isSlip = (_, index) => index % every === 0
    const corrected = entered(whole, [
      ...right.map((sheet, index) => (isSlip(sheet, index) ? wrong[index] : sheet)),
      { type: 'rules', week: every, rules: { handicap: other.handicap, points: other.points } },
      { type: 'ruling', ruling: { type: 'average', week: 1, bowler: 1, average: 99, reason: '' } },
      ...right.filter(isSlip),
      { type: 'rules', week: 1, rules: whole.rules },
      { type: 'withdrawRuling', index: 0 },
    ])
    expect(everyWeek(corrected)).toEqual(everyWeek(whole))
  })
  fc.assert(isTheSame, { ...SEEDED, numRuns: 60 })
})
