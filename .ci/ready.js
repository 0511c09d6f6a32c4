// Brings a checkout up to date with nothing but Node: installs and builds only what has changed.
import { execFileSync, spawnSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { findChromium } from './chromium.js'

process.chdir(fileURLToPath(new URL('..', import.meta.url)))

// Prisma downloads a native engine that generating does not use, unless this names some executable.
const env = { ...process.env, CHECKPOINT_DISABLE: '1', PRISMA_SCHEMA_ENGINE_BINARY: process.execPath }

/** @param {string[]} args */
const node = (...args) => execFileSync(process.execPath, args, { env, stdio: ['ignore', 2, 2] })

/** @param {string[]} args */
function npm(...args) {
  if (!process.env.npm_execpath) throw new Error('Run this through npm, for example with `npm start`.')
  node(process.env.npm_execpath, ...args)
}

/** @param {string} path @returns {string[]} */
function filesUnder(path) {
  if (!statSync(path).isDirectory()) return [path]
  return readdirSync(path)
    .filter((name) => !/^(generated|testing)$|\.test\.ts$/.test(name))
    .flatMap((name) => filesUnder(join(path, name)))
}

/**
 * Runs a step unless its stamp file holds the digest of its inputs.
 * @param {string} stamp @param {string[]} inputs @param {() => void} step
 */
function unlessDone(stamp, inputs, step) {
  const hash = createHash('sha256')
  for (const file of inputs.flatMap(filesUnder)) hash.update(file).update(readFileSync(file))
  const digest = hash.digest('hex')
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === digest) return
  step()
  writeFileSync(stamp, digest)
}

unlessDone('node_modules/.installed', ['package-lock.json'], () => {
  const isInstalled = process.argv.includes('--just-installed') && existsSync('node_modules/vite')
  if (!isInstalled) npm('ci', '--ignore-scripts', '--include=dev')
})

unlessDone('server/store/generated/.generated', ['prisma/schema', 'package-lock.json'], () =>
  node('node_modules/prisma/build/index.js', 'generate', '--schema', 'prisma/schema', '--no-hints'),
)

if (process.argv.includes('--rebuild')) rmSync('dist', { recursive: true, force: true })

unlessDone('dist/server/.built', ['shared', 'server', 'prisma/schema', 'tsconfig.json', 'package-lock.json'], () => {
  for (const folder of ['dist/server', 'dist/shared']) rmSync(folder, { recursive: true, force: true })
  node('node_modules/typescript/bin/tsc', '-p', 'server')
})

unlessDone('dist/client/.built', ['shared', 'client', 'package-lock.json'], () =>
  node('node_modules/vite/bin/vite.js', 'build', '--config', 'client/vite.config.ts', '--logLevel', 'warn'),
)

if (process.argv.includes('--tests')) {
  // Only the tests need this reader, which may take a minute to compile, so no install builds it.
  if (spawnSync(process.execPath, ['-e', "require('sqlite3')"]).status !== 0)
    npm('run', 'install', '--prefix', 'node_modules/sqlite3')
  if (!findChromium()) node('node_modules/@playwright/test/cli.js', 'install', '--with-deps', 'chromium')
}
