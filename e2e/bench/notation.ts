import bowling from 'bowling'
import { addBall, makeGame, nextPlace, scoreGame } from '../../dist/shared/index.js'
import { between, bowlAt, seeded } from '../../server/demo/simulator.ts'
import { median, printTable, times } from './figures.ts'

const GAMES = 20_000
const ROUNDS = 9

function anyGame(random) {
  const player = { average: between(random, 100, 220) }
  let balls = []
  for (let place = nextPlace(balls); place; place = nextPlace(balls)) {
    balls = addBall(balls, bowlAt(place.rack, player, random)).value
  }
  // The peer knows no split mark.
  return balls.map((frame) => frame.map(({ pins, foul }) => ({ pins, foul })))
}

const random = seeded(300)
const games = Array.from({ length: GAMES }, () => anyGame(random))

/** Text as it comes from a file: in one piece, not a chain of joined strings. */
const asRead = (texts) => JSON.parse(JSON.stringify(texts))
const withBars = asRead(games.map((game) => makeGame(game)))
const withSpaces = asRead(withBars.map((text) => text.replace('||', '').replaceAll('|', ' ')))
const asCounts = asRead(games.map((game) => makeGame(game, 'balls')))
const inFrames = withSpaces.map((text) => text.split(' '))

const ours = (notation) => (text) => scoreGame(text, notation).value.total
const RUNNERS = [
  ['bowling, "X 7/ 9-" split at its spaces', withSpaces, (text) => bowling(text.split(' '))[9].cumulative],
  ['bowling, frames split beforehand', inFrames, (frames) => bowling(frames)[9].cumulative],
  ['Pinfall, "X 7/ 9-", notation found', withSpaces, ours('auto')],
  ['Pinfall, "X 7/ 9-", notation named', withSpaces, ours('frames')],
  ['Pinfall, frames between bars, notation found', withBars, ours('auto')],
  ['Pinfall, "10 7 3 9 0", notation found', asCounts, ours('auto')],
].map(([name, texts, score]) => ({ name, texts, score, rates: [] }))

const expected = withSpaces.map(RUNNERS[0].score)

// The first round warms up. Processor time, so that a busy machine skews the ratios less.
for (let round = 0; round <= ROUNDS; round++) {
  for (const { name, texts, score, rates } of RUNNERS) {
    const start = process.cpuUsage()
    const totals = texts.map((text) => score(text))
    const { user, system } = process.cpuUsage(start)
    if (round > 0) rates.push((GAMES * 1e6) / (user + system))
    const wrong = totals.findIndex((total, index) => total !== expected[index])
    if (wrong >= 0) throw new Error(`${name} gives ${totals[wrong]} for ${texts[wrong]}, not ${expected[wrong]}.`)
  }
}

const peer = median(RUNNERS[0].rates)
printTable(
  `Text to scored game: ${GAMES} complete games, medians of ${ROUNDS} interleaved rounds`,
  RUNNERS.map(({ name, rates }) => ({ scorer: name, 'games/s': median(rates), ratio: times(median(rates) / peer) })),
)
