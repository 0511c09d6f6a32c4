import { expect } from 'vitest'
import { test } from '../../e2e/testing/fixtures.ts'
import { PRESET_NAMES, pointsOffered } from '../../shared/league/rules.ts'
import { sumOf, upTo } from '../../shared/lists.ts'
import { between, bowlAt, oneOf, seeded } from '../demo/simulator.ts'
import { eventually, startNight } from './testing/night.ts'

const SEEDS = upTo(Number(process.env.PINFALL_TEST_NIGHTS ?? 5))

function randomLeague(random) {
  const teamSize = between(random, 2, 3)
  const bowler = (name) => ({ name, ...(random() < 0.75 && { enteringAverage: between(random, 110, 230) }) })
  const team = (name) => ({
    name,
    bowlers: upTo(teamSize + between(random, -1, 1)).map((at) => bowler(`${name}${at}`)),
  })
  return {
    preset: oneOf(random, PRESET_NAMES),
    rules: { teamSize, gamesPerNight: 2, handicap: { percent: oneOf(random, [0, 80, 90]), negative: random() < 0.5 } },
    teams: ['A', 'B', 'C'].map(team),
    substitutes: ['Sub 1', 'Sub 2'].map(bowler),
  }
}

/** Mostly the next ball, and now and then one of the things that happen on a league night. Many are refused. */
function happening(party, substitutes, random) {
  const bowler = oneOf(random, party.lineup).id
  if (random() < 0.14) {
    return oneOf(random, [
      { type: 'undo' },
      { type: 'attend', bowler, as: oneOf(random, ['absent', 'vacant', 'late', 'present', 'present']) },
      { type: 'substitute', bowler, by: oneOf(random, [...substitutes, { name: `New ${random()}` }]) },
      {
        type: 'correct',
        bowler,
        game: between(random, 1, party.game),
        frame: between(random, 1, 9),
        balls: [{ pins: 10 }],
      },
      { type: 'reorder', order: party.lineup.map(({ id }) => id).reverse() },
      ...(party.lineup.length < 4 ? [{ type: 'add', bowler: { name: 'Pacer' }, join: 'currentFrame' }] : []),
    ])
  }
  if (!party.up) return { type: 'nextGame' }
  const { pins = between(random, 0, 5) } = bowlAt({ pins: 10, fresh: true }, { average: 200 }, random)
  return { type: 'roll', pins: party.up.ball === 1 ? pins : between(random, 0, 3) }
}

const figuresOf = ({ won = 0, lost = 0, unearned = 0 }, scratch = 0, total = 0) => ({
  won,
  lost,
  unearned,
  scratch,
  total,
})

/** A team's game as the cards on its lane add up, if its points show that game. */
function sums(party, { games }) {
  const game = games[party.game - 1]
  const isBegun = party.bowlers.some(({ frames }) => frames.some(({ marks }) => marks.length > 0))
  const cards = party.bowlers.filter(({ pacer }) => !pacer)
  // Someone who has been replaced for the next game keeps the handicap that they left with.
  const isSeated = cards.every(({ id }) => party.lineup.some((seat) => seat.id === id))
  if (!isBegun || !isSeated || game.forfeit) return { cards: 0, points: 0 }
  return { cards: sumOf(cards, ({ total, handicap }) => total + handicap), points: game.total }
}

test.for(SEEDS)('the live points equal the books all through random night %i', async (seed, { alley }) => {
  const random = seeded(seed)
  const league = await startNight(alley, randomLeague(random))
  const substitutes = league.roster(null).map(({ id }) => id)
  const { matches } = await league.night()
  const { lanes } = await league.send()
  const feeds = await Promise.all(matches.map(league.points))
  const live = () => feeds.flatMap(({ value }) => value.teams)
  const parties = () => Promise.all(lanes.map(league.party))

  async function disagreements(teams, play) {
    const rows = (await league.standings({ play })).teams
    const inBooks = (id) => rows.find((row) => row.id === id)
    return teams()
      .map((team) => ({
        live: figuresOf(team, team.series.scratch, team.series.total),
        books: figuresOf(inBooks(team.id), inBooks(team.id).scratchPins, inBooks(team.id).handicapPins),
      }))
      .filter((both) => JSON.stringify(both.live) !== JSON.stringify(both.books))
  }
  async function check() {
    await eventually(() => disagreements(live, 'live')).toEqual([])
    const sumsOf = (party) =>
      sums(
        party,
        live().find(({ id }) => id === party.match.team),
      )
    await eventually(async () => (await parties()).map(sumsOf).filter(({ cards, points }) => cards !== points)).toEqual(
      [],
    )
  }

  for (let going = lanes; going.length > 0; ) {
    const lane = oneOf(random, going)
    const intent = happening(await league.party(lane), substitutes, random)
    const { status, body } = await alley.desk.tryCommand(lane, intent)
    expect(status, JSON.stringify(body)).toBeLessThan(500)
    if (body.error?.code === 'GAME_LIMIT') going = going.filter((other) => other !== lane)
    if (body.ok && (intent.type !== 'roll' || random() < 0.1)) await check()
  }
  await check()
  const last = live()
  await league.close({ unfinished: true })
  expect(await disagreements(() => last, 'finished')).toEqual([])
  for (const { won, lost, unearned } of last) expect(won + lost + unearned).toBe(pointsOffered(league.rules))
})
