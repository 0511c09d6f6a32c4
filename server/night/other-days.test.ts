import { expect } from 'vitest'
import { test } from '../../e2e/testing/fixtures.ts'
import { getAlley } from '../../shared/api/alley.ts'
import { businessDay } from '../../shared/floor/day.ts'
import { shiftDay } from '../../shared/time.ts'
import { startNight } from './testing/night.ts'

const dayAt = async ({ desk }, days = 0) => shiftDay(businessDay(Date.now(), await desk.call(getAlley)), days)

test('one bowler pre-bowls on the lanes, and the team then bowls the other places', async ({ alley }) => {
  const { send, night, score, close, party, points, result } = await startNight(alley)
  const [match] = (await night(2)).matches
  const [own] = match.teams
  const alone = { match: match.id, lane: 1, teams: [{ team: own.id, lineup: [own.lineup[0]] }] }
  expect(await send({ week: 2, matches: [alone] })).toEqual({ lanes: [1] })
  await score(1, 88)
  await close()
  expect((await night(2)).matches[0].teams[0].lineup.map(({ status }) => status)).toEqual(['scored', 'open'])

  await send({ week: 2, matches: [{ match: match.id, lane: 1 }] })
  expect((await party(1)).bowlers.map(({ id }) => id)).toEqual([own.lineup[1].bowler])
  await score(1, 70)
  await score(2, 80, 77)
  const { sides, status } = await result(match)
  expect(status).toBe('final')
  expect(sides[0].games[0].places).toMatchObject([
    { position: 1, scratch: 88, bowledOn: await dayAt(alley) },
    { position: 2, scratch: 70 },
  ])
  expect((await points(match)).value.teams).toMatchObject([{ won: 2, series: { total: 284 } }, { won: 0 }])
})

test('a place entered from paper is not seated, and counts in the live points', async ({ alley }) => {
  const { send, night, score, party, points, edit, paper, refusal } = await startNight(alley)
  const [match] = (await night()).matches
  const [own] = match.teams
  const [, second] = paper(1, own.id, 0, 201).scores
  await edit({ type: 'scores', week: 1, team: own.id, scores: [{ ...second, bowledOn: await dayAt(alley, -2) }] })
  expect(await refusal({ matches: [{ match: match.id, teams: [{ team: own.id, lineup: own.lineup }] }] })).toMatch(
    /Place 2 of .* has its scores already/,
  )
  await send({ matches: [{ match: match.id, lane: 1 }] })
  expect((await party(1)).match.places).toEqual([1])
  await score(1, 50)
  expect((await points(match)).value.teams[0].games[0].scratch).toBe(251)
})

test("a postponed match stays out of its night, and is made up with the day's averages", async ({ alley }) => {
  const { send, night, score, edit, paper, handicaps, result, refusal } = await startNight(alley, {
    rules: { teamSize: 2, gamesPerNight: 1, enteringAverageGames: 0 },
    plan: { firstDate: await dayAt(alley, -14) },
  })
  const [late, other] = (await night(1)).matches
  await edit(
    { type: 'postpone', match: late.id, postponed: true },
    ...other.teams.map(({ id }) => paper(1, id, 150, 150)),
    ...[1, 2, 3, 4].map((id) => paper(2, id, 200, 120)),
  )
  expect((await night()).weeks.map(({ postponed }) => postponed)).toEqual([1, 0, 0, 0])
  expect(await refusal()).toMatch(/No match of week 1/)
  await send({ matches: [{ match: late.id, lane: 1 }] })
  expect(await handicaps(1)).toEqual([18, 90])
  await score(1, 90, 90)
  await score(2, 80, 80)
  expect(await result(late)).toMatchObject({ week: 1, status: 'final', sides: [{ won: 2 }, { won: 0 }] })
  expect((await night()).weeks[0].postponed).toBe(0)
})

test('a make-up replaces a forfeit', async ({ alley }) => {
  const { send, night, score, close, result } = await startNight(alley)
  const [match] = (await night()).matches
  const [own, rival] = match.teams
  const absent = own.lineup.map((place) => ({ ...place, absent: true }))
  await send({ matches: [{ match: match.id, lane: 1, teams: [{ team: own.id, lineup: absent }, { team: rival.id }] }] })
  await score(2, 60, 60)
  await close()
  expect((await result(match)).sides).toMatchObject([{ lost: 2 }, { unearned: 2 }])
  await send({ matches: [{ match: match.id, lane: 1, teams: [{ team: own.id, lineup: own.lineup }] }] })
  await score(1, 70, 70)
  expect((await result(match)).sides).toMatchObject([{ won: 2 }, { lost: 2 }])
})
