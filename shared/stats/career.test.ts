import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { readGame } from '../notation/parse.ts'
import { addBall, nextPlace } from '../scoring/ball.ts'
import { scoreFrames } from '../scoring/score.ts'
import { seasonOf } from './bowled.ts'
import { careerOf } from './career.ts'
import { chancesIn } from './chances.ts'
import { honoursAmong } from './honours.ts'

const Z9 = '--|'.repeat(9)

/** Games as totals, text or frames; each at a sitting of its own unless it says otherwise. */
const games = (...given) =>
  given.map((entry, index) => {
    const { of, ...rest } = entry.of === undefined ? { of: entry } : entry
    const frames = typeof of === 'number' ? null : typeof of === 'string' ? readGame(of, 'frames').balls : of
    const total = frames ? scoreFrames(frames).total : of
    const usual = { id: `${index}`, bowler: 1, date: '2026-09-08', party: null, game: 1, league: 0, lane: 1 }
    return { ...usual, outing: `${index}`, total, chances: frames && chancesIn(frames), ...rest }
  })

const sitting = (outing, ...totals) => totals.map((of, index) => ({ of, outing, game: index + 1 }))
const rates = (...given) => careerOf(games(...given)).rates
const kinds = (...given) => careerOf(games(...given)).awards.map(({ kind }) => kind)
const leaving = (standing, pins) => [{ pins: 10 - standing.length, standing }, { pins }]
const thenGutters = (...frames) => [...frames, ...Array(10 - frames.length).fill([{ pins: 0 }, { pins: 0 }])]

describe('rates', () => {
  test.each([
    ['X7/', 2, 1, 1, 1],
    ['XXX', 3, 3, 0, 0],
    ['XX7', 3, 2, 0, 0],
    ['X72', 2, 1, 1, 0],
    ['7/X', 2, 1, 1, 1],
    ['7/9', 2, 0, 1, 1],
    ['F/X', 2, 1, 1, 1],
    ['-/-', 2, 0, 1, 1],
    ['72', 1, 0, 1, 0],
  ])('a tenth of %s is %i first balls, %i strikes and %i tries with %i made', (tenth, firsts, strikes, tries, made) => {
    expect(rates(Z9 + tenth)).toMatchObject({
      strikes: { made: strikes, of: 9 + firsts },
      spares: { made, of: 9 + tries },
    })
  })

  test('a total counts in the average and in no rate', () => {
    const career = careerOf(games('16|5/|54|3/|5/|X|X|X|6/|X||X5', 100))
    expect(career).toMatchObject({ games: 2, pins: 287, average: 143 })
    expect(career.rates).toMatchObject({
      strikes: { made: 5, of: 12, games: 1 },
      spares: { made: 4, of: 6, games: 1 },
      firstBall: { made: 80, of: 12, games: 1 },
      splitsLeft: { of: 0, games: 0 },
    })
  })

  test('a nine on the last ball is no single pin missed', () => {
    expect(rates(`9/|9-|${'--|'.repeat(7)}XX9`).singlePins).toEqual({ made: 1, of: 2, games: 1 })
  })

  test('splits and leaves rest only on the games that noted them', () => {
    const pictured = thenGutters(leaving([10], 1), leaving([10], 0), leaving([3, 10], 2))
    expect(rates(pictured, `(8)1|${'--|'.repeat(9)}`, `${Z9}--`)).toMatchObject({
      splitsLeft: { made: 2, of: 20, games: 2 },
      splitsMade: { made: 1, of: 2, games: 2 },
      leaveGames: 1,
      leaves: [
        { standing: [10], split: false, left: 2, tries: 2, made: 1 },
        { standing: [3, 10], split: true, left: 1, tries: 1, made: 1 },
      ],
    })
  })

  test("they agree with the scorecard's marks", () => {
    const bowl = (wanted) =>
      wanted.reduce((frames, pins) => {
        const place = nextPlace(frames)
        return place
          ? addBall(frames, pins < 0 ? { foul: true } : { pins: Math.min(pins, place.rack.pins) }).value
          : frames
      }, [])
    const game = fc.array(fc.integer({ min: -1, max: 14 }), { minLength: 21, maxLength: 21 }).map(bowl)
    const check = fc.property(game, (frames) => {
      const marks = scoreFrames(frames).frames.flatMap((frame) => frame.marks)
      const { strikes, spares } = rates(frames)
      expect(strikes.made).toBe(marks.filter((mark) => mark === 'X').length)
      expect(spares.made).toBe(marks.filter((mark) => mark === '/').length)
      expect(strikes.of + spares.of).toBe(marks.length)
    })
    fc.assert(check, { seed: 10, numRuns: 300 })
  })
})

describe('awards', () => {
  test.each([
    [199, []],
    [200, ['game200']],
    [250, ['game250']],
    ['X|X|X|X|X|X|X|X|X|X||XX', ['game300', 'cleanGame']],
    ['5/|5/|5/|5/|5/|5/|5/|5/|5/|5/||5', ['cleanGame', 'allSpares']],
    ['X|5/|X|5/|X|5/|X|5/|X|5/||X', ['game200', 'cleanGame', 'dutch200']],
    ['5/|X|5/|X|5/|X|5/|X|5/|X||5/', ['game200', 'cleanGame', 'dutch200']],
    ['5/|X|5/|X|5/|X|5/|X|5/|X||54', ['cleanGame']],
    ['5/|5/|5/|5/|5/|5/|5/|5/|5/|54||', []],
  ])('%s earns %j', (game, earned) => expect(kinds(game)).toEqual(earned))

  test('a big split counts when it is made', () => {
    const { awards } = careerOf(games(thenGutters(leaving([7, 10], 2), leaving([4, 6], 1), leaving([3, 10], 2))))
    expect(awards).toMatchObject([{ kind: 'bigSplit', detail: '7-10' }])
  })

  test('a series is three games in a row at one sitting', () => {
    const series = (...given) => kinds(...given).filter((kind) => kind.startsWith('series'))
    expect(series(...sitting('a', 199, 200, 200))).toEqual([])
    expect(series(...sitting('a', 200, 200, 200, 240, 230, 230))).toEqual(['series700', 'series600'])
    expect(series(...sitting('a', 250, 250), ...sitting('b', 250))).toEqual([])
    expect(series(...sitting('a', 250, 250), { of: 250, outing: 'a', game: 4 })).toEqual([])
  })

  test('an average and a best are measured against nine earlier games or more', () => {
    expect(kinds(...Array(8).fill(120), 190)).toEqual([])
    expect(kinds(...Array(9).fill(120), 120)).toEqual([])
    expect(kinds(...Array(9).fill(120), 169)).toEqual(['personalBest'])
    expect(kinds(...Array(9).fill(120), 170)).toEqual(['overAverage', 'personalBest'])
  })

  test('a filter makes no personal best of a lesser game', () => {
    const career = games({ of: 190, lane: 2 }, ...Array(9).fill(120), 130)
    expect(careerOf(career, { lane: 1 })).toMatchObject({ games: 10, highGame: { score: 130 }, awards: [] })
  })
})

test('a season turns in August, and the chart follows the average', () => {
  expect(['2026-07-31', '2026-08-01', null].map(seasonOf)).toEqual([2025, 2026, 0])
  const career = careerOf(games({ of: 100, date: null }, { of: 150, date: '2026-07-31' }, 200, 203))
  expect(career.trend.points).toEqual([
    { date: '2026-07-31', games: 1, average: 150, running: 125 },
    { date: '2026-09-08', games: 2, average: 201, running: 163 },
  ])
  expect(career.bySeason.map(({ key, average }) => `${key} ${average}`)).toEqual(['2026 201', '2025 150', '0 100'])
})

describe('the honour roll', () => {
  const roll = (given, rulings = {}) =>
    honoursAmong(games(...given), new Map(Object.entries(rulings))).map(({ score, state }) => `${score} ${state}`)

  test('open play waits for the desk, and a league does not', () => {
    const given = [300, { of: 210, league: 1 }]
    expect(roll(given)).toEqual(['300 waiting', '210 shown'])
    expect(roll(given, { 'g.0.300': true })).toEqual(['300 shown'])
    expect(roll(given, { 'g.0.300': false })).toEqual(['300 declined', '210 shown'])
  })

  test('six bowlers hold a place', () => {
    const league = [1, 2, 3, 4, 5, 6, 7].map((bowler) => ({ of: 200 + bowler, league: 1, bowler }))
    expect(roll([...league, { of: 150, bowler: 8 }])).toEqual([7, 6, 5, 4, 3, 2].map((last) => `20${last} shown`))
  })
})
