import { Validator } from '@seriousme/openapi-schema-validator'
import Ajv from 'ajv/dist/2020.js'
import { expect } from 'vitest'
import { between, oneOf, seeded } from '../../server/demo/simulator.ts'
import { startLeague } from '../../server/leagues/testing/league.ts'
import { health } from '../../shared/api/alley.ts'
import { getOpenApi } from '../../shared/api/openapi.ts'
import { catalogue } from '../testing/catalogue.ts'
import { test } from '../testing/fixtures.ts'
import { pinfall } from '../testing/server.ts'
import { oddity, valueFor } from './guesswork.ts'
import { isLong } from './house.ts'

const ROUNDS = isLong ? 200 : 25

/** These would sign the fuzzer out, take its league away, or only spend time on hashing and copying. */
const LEFT_ALONE =
  /^(post .*\/(logout|login|setup|backups)|put .*\/(password|secretary|second-folder)|delete .*\/leagues\/\{league\})$/

const ajv = new Ajv({ strict: false, validateFormats: false })

function requestFor({ method, path, parameters, requestBody }, random) {
  const query = new URLSearchParams()
  let filled = path
  for (const { name, in: place, required, schema, content } of parameters) {
    const value = valueFor(schema ?? content['application/json'].schema, random, name)
    const text = typeof value === 'string' ? value.toWellFormed() : JSON.stringify(value)
    if (place === 'path') filled = filled.replace(`{${name}}`, encodeURIComponent(text))
    else if (required || random() < 0.3) query.set(name, text)
  }
  const body = requestBody && JSON.stringify(valueFor(requestBody.content['application/json']?.schema ?? {}, random))
  return {
    url: `${filled}?${query}`,
    method: method.toUpperCase(),
    body: body && random() < 0.02 ? body.slice(1) : body,
  }
}

async function busyAlley(alley) {
  const league = await startLeague(alley)
  await league.edit(league.paper(1, 1, 150, 160))
  await alley.desk.open(2, ['Ann', 'Bo'])
  await alley.desk.bowl(2, 'X '.repeat(24))
  return alley.guest.call(getOpenApi)
}

async function expectUnharmed({ guest, server }) {
  await guest.call(health)
  expect(server.output).not.toContain('"level":50')
  expect(pinfall(['verify', '--data', server.data])).toMatchObject({ status: 0, stderr: '' })
}

test('no request breaks the server, and every reply is as the OpenAPI document says', { timeout: 1_800_000 }, async ({
  alley,
}) => {
  const document = await busyAlley(alley)
  expect(await new Validator().validate(document)).toEqual({ valid: true })
  const operations = Object.entries(document.paths)
    .flatMap(([path, methods]) =>
      Object.entries(methods).map(([method, operation]) => ({ path, method, ...operation })),
    )
    .filter(({ method, path }) => !LEFT_ALONE.test(`${method} ${path}`))
  const random = seeded(1)
  const accepted = new Set()
  for (let round = 0; round < ROUNDS; round++) {
    for (const operation of operations.filter(({ path }) => round === 0 || !path.includes('openapi'))) {
      const { url, ...request } = requestFor(operation, random)
      const response = await fetch(alley.server.url + url, {
        ...request,
        headers: { authorization: `Bearer ${alley.desk.token}` },
      })
      const [text, asked] = [await response.text(), `${request.method} ${url} ${request.body}`]
      expect.soft(response.status, asked).toBeLessThan(500)
      const described = response.ok ? operation.responses[200] : document.components.responses.Refused
      const schema = described.content['application/json']?.schema
      if (!schema || response.url !== alley.server.url + url) continue
      expect.soft(ajv.validate(schema, JSON.parse(text)) || ajv.errors, asked).toBe(true)
      if (response.ok) accepted.add(operation)
    }
  }
  expect(accepted.size).toBeGreaterThan(operations.length / 2)
  await expectUnharmed(alley)
  if (isLong)
    console.log(`${ROUNDS * operations.length} requests; ${accepted.size} of ${operations.length} calls accepted one`)
})

test('no message breaks the server, and every patch is as the OpenAPI document says', { timeout: 1_800_000 }, async ({
  alley,
}) => {
  const document = await busyAlley(alley)
  const command = document.paths['/api/v1/lanes/{lane}/commands'].post.requestBody.content['application/json'].schema
  const { events, topics } = await catalogue()
  const random = seeded(2)
  const screens = [await alley.guest.watch(1), await alley.guest.watch(2)]
  const sockets = [await alley.desk.connect(), await alley.guest.connect()]
  const messages = [
    () => [oneOf(random, [...events, 'error', '__proto__', 7]), random() < 0.1 ? Buffer.alloc(9) : oddity(random)],
    () => ['topic:watch', { name: oneOf(random, topics).name, key: oneOf(random, [0, 1, 100_001, 2 ** 53 - 1]) }],
    ...Array(6).fill(() => [
      'lane:command',
      {
        ...valueFor(command, random),
        lane: between(random, 1, 3),
        epoch: undefined,
        expectedSeq: undefined,
        party: undefined,
      },
    ]),
  ]
  for (let sent = 0; sent < ROUNDS * 100; sent++) {
    const message = oneOf(random, messages)()
    const answer = await sockets[random() < 0.9 ? 0 : 1].timeout(30_000).emitWithAck(...message)
    expect.soft(answer.error?.code, JSON.stringify(message)).not.toBe('INTERNAL')
  }
  for (const frame of [
    '',
    '4',
    '42',
    '42{',
    '42[]',
    '42[null]',
    '42["disconnect"]',
    '43999[]',
    '4599-["x"]',
    '451-[{"_placeholder":true,"num":9}]',
    '40/x,',
    '40{"token":{}}',
    '44{}',
    '9',
    Buffer.alloc(9),
  ]) {
    const socket = await alley.guest.connect({ reconnection: false })
    await new Promise((resolve) => socket.io.engine.transport.ws.send(frame, resolve))
  }
  const patches = screens.flatMap((screen) => screen.patches)
  expect(patches.length).toBeGreaterThan(ROUNDS)
  expect(patches.filter((patch) => !ajv.validate(document.components.schemas.Patch, patch))).toEqual([])
  for (const screen of screens) await expect.poll(() => screen.view).toEqual(await alley.guest.view(screen.view.lane))
  await expectUnharmed(alley)
})
