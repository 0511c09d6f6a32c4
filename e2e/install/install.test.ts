import { execFileSync } from 'node:child_process'
import { existsSync, readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { expect, onTestFinished, test } from 'vitest'
import { makeBackup } from '../../shared/api/backups.ts'
import { openAlley } from '../testing/alley.ts'
import { scratchFolder } from '../testing/fixtures.ts'

const root = join(import.meta.dirname, '../..')

const node = (cwd, ...args) => execFileSync(process.execPath, args, { cwd, encoding: 'utf8', stdio: 'pipe' })

const npm = (cwd, ...args) => node(cwd, process.env.npm_execpath, ...args)

const USE = `import { type Score, scoreGame } from 'pinfall'
const game = scoreGame('X X X')
const score: Score | undefined = game.ok ? game.value : undefined
// @ts-expect-error: a total is a number
const wrong: string | undefined = score?.total
console.log(wrong)
`

async function expectItWorks(source, ...flags) {
  const folder = scratchFolder()
  writeFileSync(join(folder, 'package.json'), '{"type": "module"}')
  npm(folder, 'install', source, '--no-audit', ...flags)
  expect(
    ['prisma', 'typescript', 'vite', 'sqlite3'].filter((name) => existsSync(join(folder, 'node_modules', name))),
  ).toEqual([])
  expect(npm(folder, 'exec', '--offline', '--', 'pinfall', 'score', '--json', 'X 7 2')).toContain('"total":28')

  writeFileSync(join(folder, 'use.ts'), USE)
  node(folder, join(root, 'node_modules/typescript/bin/tsc'), '--strict', '--module', 'nodenext', 'use.ts')
  expect(node(folder, 'use.js')).toBe('30\n')

  const { desk, server, close } = await openAlley({
    program: join(folder, 'node_modules/pinfall/dist/server/cli/main.js'),
  })
  onTestFinished(close)
  await desk.open(1, ['Ann'])
  await desk.bowl(1, 'X 7 2')
  await server.restart()
  expect([(await desk.view(1)).party.bowlers[0].total, (await desk.call(makeBackup)).backups.length]).toEqual([28, 1])
  for (const path of ['/', '/lanes/1', '/lanes/1/score', '/desk', '/calculator']) {
    const [, script] = /src="(.+?\.js)"/.exec(await (await fetch(server.url + path)).text())
    expect((await fetch(server.url + script)).status).toBe(200)
  }
}

test('the tarball installs with no install script, and serves', async () => {
  const folder = scratchFolder()
  npm(root, 'pack', '--pack-destination', folder)
  await expectItWorks(join(folder, readdirSync(folder)[0]), '--ignore-scripts')
})

test('the git URL installs, and serves', () => expectItWorks(`git+${pathToFileURL(root)}`))
