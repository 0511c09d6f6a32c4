import { spawnSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect } from 'vitest'
import { addSensor } from '../shared/api/screens.ts'
import { test } from './testing/fixtures.ts'
import { PASSWORD } from './testing/server.ts'

function curlExample(page, { server }, env) {
  const manual = readFileSync(join(import.meta.dirname, '../docs', page), 'utf8')
  const [, script, output] = /```sh\n([^`]*curl[^`]*)```\n(?:\n```text\n([^`]*)```)?/.exec(manual)
  const { stdout } = spawnSync('sh', ['-c', script.replace(/http:\/\/[\w.]+:3000/, server.url)], {
    env: { PATH: process.env.PATH, ...env },
    encoding: 'utf8',
  })
  return { stdout, output }
}

const hasShell = process.platform !== 'win32'

test.runIf(hasShell)("the manual's game with curl prints what it says", ({ alley }) => {
  const { stdout, output } = curlExample('api.md', alley, { PASSWORD })
  expect(stdout).toBe(output)
})

test.runIf(hasShell)("the manual's sensor enters its ball", async ({ alley }) => {
  await alley.desk.open(7, ['Ann'])
  curlExample('screens.md', alley, { KEY: (await alley.desk.call(addSensor, { lane: 7 })).token })
  expect((await alley.guest.view(7)).party.bowlers[0].frames[0]).toMatchObject({ marks: ['8'], split: true })
})
