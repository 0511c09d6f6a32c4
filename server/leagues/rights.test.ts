import { expect } from 'vitest'
import { test } from '../../e2e/testing/fixtures.ts'
import * as reports from '../../shared/api/league-reports.ts'
import {
  editLeague,
  getLeague,
  listLeagueChanges,
  listLeagues,
  previewLeagueEdits,
  rollOverLeague,
  secretaryLogin,
  setSecretary,
} from '../../shared/api/leagues.ts'
import { startLeague } from './testing/league.ts'

const password = 'brooklyn strike'

async function secretaryOf({ desk, guest, as }, league) {
  await desk.call(setSecretary, { league, password })
  return as((await guest.call(secretaryLogin, { league, password })).token)
}

const statusOf = async (who, endpoint, input) => (await who.attempt(endpoint, input)).status
const listed = async (who) => (await who.call(listLeagues)).leagues.map(({ id, keeps }) => [id, keeps])

test('a league is private until it is published, and again at once when it is not', async ({ alley }) => {
  const { league, matches, edit } = await startLeague(alley)
  const input = { league, week: 1, match: matches[0].id, bowler: 1 }
  const readings = [getLeague, ...Object.values(reports)]
  const statuses = async () => new Set(await Promise.all(readings.map((it) => statusOf(alley.guest, it, input))))
  expect([await statuses(), await listed(alley.guest)]).toEqual([new Set([401]), []])
  await edit({ type: 'publish', published: true })
  expect([await statuses(), await listed(alley.guest)]).toEqual([new Set([200]), [[league, false]]])
  expect(await statusOf(alley.guest, listLeagueChanges, { league })).toBe(401)
  await edit({ type: 'publish', published: false })
  expect(await statuses()).toEqual(new Set([401]))
})

test('a secretary keeps every season of one league, and no other', async ({ alley }) => {
  const [own, other] = [await startLeague(alley), await startLeague(alley, { name: 'Friday Fours' })]
  const secretary = await secretaryOf(alley, own.league)
  const next = await alley.desk.call(rollOverLeague, { league: own.league })
  const edit = (league, ...edits) => statusOf(secretary, editLeague, { league, edits })
  expect(await listed(secretary)).toEqual([next.id, own.league].map((id) => [id, true]))
  expect(await edit(own.league, own.paper(1, 1, 150, 150))).toBe(200)
  expect((await secretary.call(listLeagueChanges, { league: own.league })).changes[0].by).toBe(
    'Secretary of Tuesday Doubles',
  )
  expect(await edit(next.id, { type: 'rename', season: 'Summer' })).toBe(200)
  expect(await statusOf(secretary, getLeague, { league: other.league })).toBe(403)

  await other.edit({ type: 'publish', published: true })
  const theirs = { league: other.league, edits: [other.paper(1, 1, 150, 150)] }
  for (const endpoint of [editLeague, previewLeagueEdits]) expect(await statusOf(secretary, endpoint, theirs)).toBe(403)
  expect(await statusOf(secretary, listLeagueChanges, { league: other.league })).toBe(403)
  expect(await edit(own.league, { type: 'publish', published: true })).toBe(403)
  expect(await edit(own.league, { type: 'close', closed: true })).toBe(403)
  expect(await edit(own.league, { type: 'bowler', team: null, bowler: { id: other.idOf('Ann') } })).toBe(404)
  expect(await statusOf(alley.guest, secretaryLogin, { league: other.league, password })).toBe(401)
})

test('a new password, or none, signs the secretary out', async ({ alley }) => {
  const { league } = await startLeague(alley)
  const first = await secretaryOf(alley, league)
  const second = await secretaryOf(alley, league)
  const statuses = () => Promise.all([first, second].map((who) => statusOf(who, getLeague, { league })))
  expect(await statuses()).toEqual([401, 200])
  await alley.desk.call(setSecretary, { league, password: null })
  expect(await statuses()).toEqual([401, 401])
  expect(await statusOf(alley.guest, secretaryLogin, { league, password })).toBe(401)
})

test('wrong passwords are slowed', async ({ alley }) => {
  const { league } = await startLeague(alley)
  const tries = Array.from({ length: 11 }, () => statusOf(alley.guest, secretaryLogin, { league, password }))
  expect((await Promise.all(tries)).sort()).toEqual([...Array(10).fill(401), 429])
})
