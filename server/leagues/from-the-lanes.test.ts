import { randomUUID } from 'node:crypto'
import { expect } from 'vitest'
import { test } from '../../e2e/testing/fixtures.ts'
import { changeAlley } from '../../shared/api/alley.ts'
import { correctParty } from '../../shared/api/lanes.ts'
import { getMatch, getRecap } from '../../shared/api/league-reports.ts'
import { editLeague, listLeagueChanges, previewGameCorrection } from '../../shared/api/leagues.ts'
import { startLeague } from './testing/league.ts'

const frames = (balls) => Array(10).fill(balls.map((pins) => ({ pins })))

/** Week 1's first match, in which the first team's 90 and 90 beat 90 and 89. */
async function bowlMatch(alley, books) {
  const [match] = books.matches
  const parties = await books.toLanes(match)
  for (const [side, party] of parties.entries()) {
    for (const [place, { id }] of party.bowlers.entries()) {
      const game = side + place === 2 ? frames([9, 0]).with(0, [{ pins: 8 }, { pins: 0 }]) : frames([9, 0])
      await alley.desk.command(match.lane + side, { type: 'enter', bowler: id, frames: game })
    }
  }
  const [party] = parties
  return {
    match,
    bowler: party.bowlers[0].id,
    party: party.id,
    leave: () => Promise.all([0, 1].map((side) => alley.desk.command(match.lane + side, { type: 'close' }))),
    correct(...balls) {
      const change = { type: 'correct', bowler: party.bowlers[0].id, frame: 1, balls: balls.map((pins) => ({ pins })) }
      return alley.desk.attempt(correctParty, { party: party.id, command: { id: randomUUID(), ...change } })
    },
  }
}

test('a finished match is in the books, and a corrected ball is previewed, flows through and is recorded', async ({
  alley,
}) => {
  const books = await startLeague(alley)
  const { league, won } = books
  const { match, bowler, leave, correct } = await bowlMatch(alley, books)
  const [home, away] = match.teams
  const recap = () => alley.desk.call(getMatch, { league, match: match.id })
  expect([await won(home), await won(away), (await recap()).result.status]).toEqual([2, 0, 'final'])
  expect((await recap()).cards.map(({ score }) => score.total)).toEqual([90, 90, 90, 89])
  await leave()

  const preview = await alley.desk.call(previewGameCorrection, {
    match: match.id,
    games: [{ bowler, game: 1, pins: 82 }],
  })
  expect(preview.effects).toContainEqual(expect.objectContaining({ about: 'points', id: away, before: 0, after: 2 }))
  await correct(1, 0)
  expect([await won(home), await won(away)]).toEqual([0, 2])
  const latest = async () => (await alley.desk.call(listLeagueChanges, { league })).changes[0]
  await expect.poll(latest, { timeout: 15_000 }).toMatchObject({ ...preview, by: 'Front desk' })

  await correct(7)
  expect((await recap()).result.status).toBe('provisional')
  expect((await books.standings()).bowlers.find(({ id }) => id === bowler).games).toBe(0)
})

test('a corrected ball is on record once, also if the server is killed as it answers', async ({ alley }) => {
  const books = await startLeague(alley)
  const { match, leave, correct } = await bowlMatch(alley, books)
  await leave()
  await correct(1, 0)
  await alley.server.restart()
  const { changes } = await alley.desk.call(listLeagueChanges, { league: books.league })
  const moved = expect.objectContaining({ about: 'points', id: match.teams[1], before: 0, after: 2 })
  expect(changes.filter(({ reason }) => reason === 'A ball was corrected')).toMatchObject([
    { by: 'Front desk', effects: expect.arrayContaining([moved]) },
  ])
})

test('a new time zone leaves past matches on their nights', async ({ alley }) => {
  await alley.desk.call(changeAlley, { timeZone: 'Pacific/Kiritimati' })
  const books = await startLeague(alley)
  await (await bowlMatch(alley, books)).leave()
  // These two zones are 25 hours apart, so they never share a date.
  await alley.desk.call(changeAlley, { timeZone: 'Pacific/Pago_Pago' })
  const { scores } = await alley.desk.call(getRecap, { league: books.league, week: 1 })
  expect(scores.map(({ bowledOn }) => bowledOn)).toEqual(Array(4).fill(undefined))
})

test('the live standings are as if play stopped now', async ({ alley }) => {
  const { matches, toLanes, won } = await startLeague(alley)
  const [{ lane, teams }] = matches
  await toLanes(matches[0])
  await alley.desk.bowl(lane, '3 4')
  await alley.desk.bowl(lane + 1, '4 4')
  expect([await won(teams[1]), await won(teams[1], { play: 'live' })]).toEqual([0, 2])
})

test("a paper score takes the place of the lanes' score, and a walk-in is a substitute", async ({ alley }) => {
  const { league, matches, toLanes, edit, paper, read } = await startLeague(alley)
  const [{ lane, teams }] = matches
  const [party] = await toLanes(matches[0])
  await alley.desk.command(lane, { type: 'substitute', bowler: party.bowlers[1].id, by: { name: 'Walker' } })
  for (const { id } of (await alley.desk.view(lane)).party.bowlers)
    await alley.desk.command(lane, { type: 'enter', bowler: id, frames: frames([9, 0]) })
  const sheet = paper(1, teams[0], 222)
  await edit({ ...sheet, scores: sheet.scores.slice(0, 1) })
  expect((await alley.desk.call(getRecap, { league, week: 1 })).scores).toMatchObject([
    { position: 1, pins: 222, source: 'paper' },
    { position: 2, pins: 90, source: 'lanes' },
  ])
  expect((await read()).bowlers.at(-1)).toMatchObject({ name: 'Walker', team: null })
})

test('a closed season is frozen against edits and balls, across a restart, until it is reopened', async ({ alley }) => {
  const books = await startLeague(alley)
  const { league, edit, paper, won } = books
  const { match, party, leave, correct } = await bowlMatch(alley, books)
  const close = (closed) => alley.desk.attempt(editLeague, { league, edits: [{ type: 'close', closed }] })
  expect((await close(true)).body.error.message).toContain('on the lanes')
  await leave()
  await close(true)
  expect((await correct(1, 0)).body.error.code).toBe('SEASON_CLOSED')
  await alley.server.restart()
  const refusals = [
    await correct(1, 0),
    await alley.desk.tryCommand(match.lane, { type: 'reopen', closed: party }),
    await alley.desk.tryCommand(7, { type: 'open', bowlers: [1], match: { id: match.id, team: 1 } }),
    await alley.desk.attempt(editLeague, { league, edits: [paper(2, 1, 100, 100)] }),
  ]
  expect(refusals.map(({ status, body }) => [status, body.error.code])).toEqual(Array(4).fill([409, 'SEASON_CLOSED']))
  await edit({ type: 'close', closed: false })
  await correct(1, 0)
  expect(await won(match.teams[0])).toBe(0)
})

test('a position round freezes when a match of it goes to the lanes', async ({ alley }) => {
  const { matches, toLanes, read } = await startLeague(alley, { plan: { positionRounds: [1] } })
  expect(matches[0].tentative).toBe(true)
  await toLanes(matches[0])
  const frozen = matches.slice(0, 2).map(({ teams }) => ({ teams, tentative: false }))
  await expect.poll(async () => (await read()).matches.slice(0, 2), { timeout: 15_000 }).toMatchObject(frozen)
})
