import { execFileSync } from 'node:child_process'
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished } from 'vitest'
import { login, whoAmI } from '../../shared/api/access.ts'
import { openAlley } from '../testing/alley.ts'
import { scratchFolder, test } from '../testing/fixtures.ts'
import { rawRequest } from '../testing/raw.ts'
import { pairConsole } from '../testing/screens.ts'
import { PASSWORD, pinfall, startServer } from '../testing/server.ts'
import { isLinux } from './disk.ts'

const roleOf = async (client) => (await client.call(whoAmI)).role

test('no password or token is in the data folder or the log', async () => {
  const alley = await openAlley({ env: { PINFALL_LOG_LEVEL: 'trace' } })
  onTestFinished(alley.close)
  const { server, desk } = alley
  const tablet = await pairConsole(alley, [1])
  await tablet.open(1, ['Quentin'])
  await tablet.connect()
  await server.kill('SIGTERM')
  const files = readdirSync(server.data).filter((name) => name.startsWith('pinfall.db'))
  const everything = server.output + files.map((name) => readFileSync(join(server.data, name), 'latin1')).join()
  expect(['Quentin', PASSWORD, desk.token, tablet.token].filter((secret) => everything.includes(secret))).toEqual([
    'Quentin',
  ])
})

test.runIf(isLinux).for([
  ['login', { password: 'a wrong guess' }],
  ['pair', { code: 'ABCDEF' }],
])('guessing at /%s is slowed, and does not lock the desk out', async ([path, body], { alley }) => {
  const { url } = alley.server
  const guess = (at) =>
    rawRequest(`${url}/api/v1/${path}`, {
      body,
      localAddress: '127.0.0.2',
      headers: { 'x-forwarded-for': `10.0.0.${at}` },
    })
  const guesses = await Promise.all(Array.from({ length: 30 }, (_, at) => guess(at)))
  expect(guesses.filter(({ status }) => status === 429).length).toBe(20)
  expect((await alley.guest.attempt(login, { password: PASSWORD })).status).toBe(200)
})

test('pinfall password resets it and signs everyone out', async ({ alley }) => {
  const { server, desk, guest } = alley
  const tablet = await pairConsole(alley, [1])
  const reset = async (input, ...flags) => {
    await server.kill('SIGTERM')
    const result = pinfall(['password', '--data', server.data, ...flags], { input })
    await server.start()
    return [result.status, await roleOf(desk), await roleOf(tablet)]
  }
  expect(await reset('short\n')).toEqual([1, 'desk', 'scorekeeper'])
  expect(await reset('a second password\n', '--keep-screens')).toEqual([0, 'guest', 'scorekeeper'])
  expect(await reset('a third password\r\n')).toEqual([0, 'guest', 'guest'])
  const tries = [PASSWORD, 'a third password'].map(
    async (password) => (await guest.attempt(login, { password })).status,
  )
  expect(await Promise.all(tries)).toEqual([401, 200])
})

test.runIf(isLinux)('with certificate files it speaks HTTPS, and its cookie is secure', async () => {
  const folder = scratchFolder()
  const [cert, key] = [join(folder, 'cert.pem'), join(folder, 'key.pem')]
  const subject = '-subj /CN=alley -addext subjectAltName=IP:127.0.0.1'
  execFileSync(
    'openssl',
    [...`req -x509 -newkey rsa:2048 -nodes ${subject}`.split(' '), '-out', cert, '-keyout', key],
    { stdio: 'ignore' },
  )
  const server = await startServer({ args: ['--cert', cert, '--key', key] })
  onTestFinished(server.remove)
  const reply = await rawRequest(`${server.url}/api/v1/login`, { body: { password: PASSWORD }, ca: readFileSync(cert) })
  expect([server.url.split(':')[0], reply.headers['set-cookie'][0]]).toEqual([
    'https',
    expect.stringContaining('Secure'),
  ])
  expect(pinfall(['serve', '--data', folder, '--cert', cert]).status).toBe(2)
  expect(pinfall(['serve', '--data', folder, '--cert', key, '--key', key]).stderr).toContain('not a certificate')
})

test("behind a proxy it takes the public origin, and tells the proxy's clients apart", async () => {
  const origin = 'https://scores.alley.test'
  const server = await startServer({ args: ['--public-url', origin, '--trust-proxy', '127.0.0.1'] })
  onTestFinished(server.remove)
  const signIn = (password, from) =>
    rawRequest(`${server.url}/api/v1/login`, {
      body: { password },
      headers: { origin, 'x-forwarded-for': from, 'x-forwarded-proto': 'https' },
    })
  await Promise.all(Array.from({ length: 10 }, () => signIn('a wrong guess', '10.0.0.2')))
  expect((await signIn(PASSWORD, '10.0.0.2')).status).toBe(429)
  expect((await signIn(PASSWORD, '10.0.0.3')).headers['set-cookie'][0]).toContain('Secure')
  expect(JSON.parse((await rawRequest(`${server.url}/api/v1/alley`)).text).addresses).toEqual([origin])
})
