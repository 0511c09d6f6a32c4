import { spawn, spawnSync } from 'node:child_process'
import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished } from 'vitest'
import { test } from './testing/fixtures.ts'
import { tempFolder } from './testing/server.ts'

const root = join(import.meta.dirname, '..')
const manual = readFileSync(join(root, 'docs/library.md'), 'utf8')
const examples = [...manual.matchAll(/```js\n([\s\S]*?)```\n(?:\n```text\n([\s\S]*?)```)?/g)].map(
  ([, code, output]) => ({ code, output }),
)
const asModule = (code) => ['--input-type=module', '-e', code]

test("the manual's examples print what it says, with no server code and no other package at hand", () => {
  const folder = tempFolder()
  onTestFinished(() => rmSync(folder, { recursive: true }))
  cpSync(join(root, 'dist/shared'), join(folder, 'dist/shared'), { recursive: true })
  writeFileSync(join(folder, 'package.json'), readFileSync(join(root, 'package.json')))
  const printing = examples.filter(({ output }) => output)
  expect(printing).toHaveLength(examples.length - 1)
  for (const { code, output } of printing) {
    const { stdout, stderr } = spawnSync(process.execPath, asModule(code), { cwd: folder, encoding: 'utf8' })
    expect(stderr + stdout).toBe(output)
  }
})

test("the manual's watcher follows a lane", async ({ alley }) => {
  const code = examples.at(-1).code.replace('http://localhost:3000', alley.server.url)
  const watcher = spawn(process.execPath, asModule(code), { cwd: root })
  onTestFinished(() => void watcher.kill())
  let printed = ''
  watcher.stdout.on('data', (text) => {
    printed += text
  })
  await expect.poll(() => printed).toBe('Nobody is bowling\n')
  await alley.desk.open(7, ['Ann'])
  await alley.desk.bowl(7, '7 2')
  await expect.poll(() => printed).toBe('Nobody is bowling\nAnn 0\nAnn 0\nAnn 9\n')
})
