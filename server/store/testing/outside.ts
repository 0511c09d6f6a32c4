import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'

// Two SQLite libraries in one process break each other's locks, so the stock one always gets a process of its own.
const OPEN = "const db = new (require('sqlite3').Database)(process.argv[1]); db.configure('busyTimeout', 10000);"

/** The rows of a query, read by the stock sqlite3 library. */
export function queryOutside(file, sql) {
  const script = `${OPEN} db.all(process.argv[2], (error, rows) => { if (error) throw error; console.log(JSON.stringify(rows)); db.close() })`
  const { stdout, stderr, status } = spawnSync(process.execPath, ['-e', script, file, sql], {
    encoding: 'utf8',
    maxBuffer: 2 ** 30,
  })
  if (status !== 0) throw new Error(stderr)
  return JSON.parse(stdout)
}

/** Holds the write lock as another program would. Resolves to what lets it go. */
export async function lockOutside(file) {
  const script = `${OPEN} db.exec('BEGIN IMMEDIATE', (error) => { if (error) throw error; console.log('locked') });
    process.stdin.resume().on('end', () => db.exec('ROLLBACK', () => db.close()))`
  const child = spawn(process.execPath, ['-e', script, file], { stdio: ['pipe', 'pipe', 'inherit'] })
  await once(child.stdout, 'data')
  return async () => {
    child.stdin.end()
    await once(child, 'exit')
  }
}
