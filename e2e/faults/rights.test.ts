import { once } from 'node:events'
import { expect } from 'vitest'
import { startLeague } from '../../server/leagues/testing/league.ts'
import { databaseFile } from '../../server/store/folder.ts'
import { queryOutside } from '../../server/store/testing/outside.ts'
import { secretaryLogin, setSecretary } from '../../shared/api/leagues.ts'
import { revokeScreen } from '../../shared/api/screens.ts'
import { catalogue } from '../testing/catalogue.ts'
import { test } from '../testing/fixtures.ts'
import { pairConsole, pairOverhead } from '../testing/screens.ts'
import { ROLES, TABLE } from './rights-table.ts'

const IN_PATH = {
  lane: 1,
  league: 1,
  week: 1,
  match: 100_001,
  bowler: 1,
  party: 1,
  id: 999,
  name: 'none',
  day: '2030-01-01',
  token: 'none',
}

const isRefusal = (reply) => ['UNAUTHORIZED', 'FORBIDDEN'].includes(reply?.error?.code)

async function secretaryOf(alley, name) {
  const given = { league: (await startLeague(alley, { name })).league, password: 'keeps the books' }
  await alley.desk.call(setSecretary, given)
  return alley.as((await alley.guest.call(secretaryLogin, given)).token)
}

async function everyRole(alley) {
  const { desk, guest, server } = alley
  const [secretary, otherSecretary] = [
    await secretaryOf(alley, 'Tuesday Doubles'),
    await secretaryOf(alley, 'Friday Mixed'),
  ]
  await desk.open(1, ['Ann'])
  const [scorekeeper, expired, revoked] = [
    await pairConsole(alley, [1]),
    await pairConsole(alley, [1]),
    await pairConsole(alley, [1]),
  ]
  const [overhead, otherScorekeeper] = [await pairOverhead(alley, [1]), await pairConsole(alley, [2])]
  await desk.call(revokeScreen, { id: revoked.id })
  await server.kill('SIGTERM')
  queryOutside(databaseFile(server.data), `UPDATE Key SET endsAt = ${Date.now() - 1} WHERE id = ${expired.id}`)
  await server.start()
  return { guest, expired, revoked, overhead, scorekeeper, otherScorekeeper, secretary, otherSecretary, desk }
}

/** For each name that the table must have, what asks it. */
function askers({ endpoints, events, topics }, keyOfTopic) {
  const overHttp = (endpoint) => async (client, _socket, input) => {
    const inPath = Object.entries(IN_PATH).filter(([name]) => endpoint.path.includes(`:${name}`))
    const response = await client.request(endpoint, { ...Object.fromEntries(inPath), ...input })
    return response.ok ? response.body.cancel() : response.json()
  }
  return new Map([
    ...endpoints.map((endpoint) => [`${endpoint.method} ${endpoint.path.replace('/api/v1', '')}`, overHttp(endpoint)]),
    ...events.map((event) => [event, (_client, socket, input) => socket.emitWithAck(event, input)]),
    ...topics.map(({ name }) => [
      `topic ${name}`,
      (_client, socket) => socket.emitWithAck('topic:watch', { name, key: keyOfTopic }),
    ]),
  ])
}

test('every call, socket event and topic lets in just the roles of its row', async ({ alley }) => {
  const clients = await everyRole(alley)
  const ask = askers(await catalogue(), clients.overhead.id)
  expect(TABLE.map(({ name }) => name).sort()).toEqual([...ask.keys()].sort())
  const sockets = await Promise.all(ROLES.map((role) => clients[role].connect()))
  for (const { name, who, input } of TABLE) {
    const letIn = []
    for (const [index, role] of ROLES.entries())
      if (!isRefusal(await ask.get(name)(clients[role], sockets[index], input))) letIn.push(role)
    expect.soft(letIn, name).toEqual(who)
  }
})

test('revoking takes effect on an open socket', async ({ alley }) => {
  await alley.desk.open(1, ['Ann'])
  const tablet = await pairConsole(alley, [1])
  const socket = await tablet.connect()
  const roll = (id) => socket.emitWithAck('lane:command', { id, lane: 1, type: 'roll', pins: 1 })
  await socket.emitWithAck('lane:score', 1)
  expect((await roll('before')).ok).toBe(true)
  const [[hello]] = await Promise.all([once(socket, 'hello'), alley.desk.call(revokeScreen, { id: tablet.id })])
  const events = []
  socket.on('lane:event', (seq) => events.push(seq))
  await alley.desk.bowl(1, '2')
  expect([hello.you.role, (await roll('after')).error.code, events]).toEqual(['guest', 'UNAUTHORIZED', []])
})
