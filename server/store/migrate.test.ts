import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { tempFolder } from '../../e2e/testing/server.ts'
import { MIGRATIONS, migrate } from './migrate.ts'
import { queryOutside } from './testing/outside.ts'

const SCHEMA = join(MIGRATIONS, '..', 'schema')
const TYPES = { Int: 'INTEGER', Float: 'REAL', String: 'TEXT', Boolean: 'BOOLEAN', Bytes: 'BLOB', BigInt: 'BIGINT' }

async function migrated() {
  const folder = tempFolder()
  onTestFinished(() => rmSync(folder, { recursive: true }))
  const file = join(folder, 'pinfall.db')
  await migrate(file)
  return { folder, file }
}

/** The project's migrations and one more. */
function withMigration(folder, sql) {
  const migrations = join(folder, 'migrations')
  cpSync(MIGRATIONS, migrations, { recursive: true })
  mkdirSync(join(migrations, '9999_next'))
  writeFileSync(join(migrations, '9999_next', 'migration.sql'), sql)
  return { migrations }
}

function declared() {
  const text = readdirSync(SCHEMA)
    .map((name) => readFileSync(join(SCHEMA, name), 'utf8'))
    .join('\n')
  return [...text.matchAll(/^model (\w+) \{([\s\S]*?)^\}/gm)].flatMap(([, table, body]) => {
    const fields = [...body.matchAll(/^ +(\w+) +(\w+)(\??)(.*)$/gm)].filter(([, , type]) => type in TYPES)
    const indexes = [...body.matchAll(/@@(index|unique)\(\[(.*?)\]/g)]
    return [
      ...fields.map(([, name, type, optional]) => `${table}.${name} ${TYPES[type]}${optional}`),
      ...fields.filter((field) => field[4].includes('@unique')).map(([, name]) => `${table} unique ${name}`),
      ...indexes.map(([, kind, columns]) => `${table} ${kind} ${columns}`),
    ]
  })
}

test('the migrations make every column and every index of the Prisma schema', async () => {
  const { file } = await migrated()
  const made = queryOutside(
    file,
    `WITH tables AS (SELECT name FROM sqlite_master WHERE type = 'table' AND name GLOB '[A-Z]*')
     SELECT t.name || '.' || c.name || ' ' || c.type || iif(c."notnull", '', '?') AS part FROM tables t, pragma_table_info(t.name) c
     UNION ALL
     SELECT t.name || iif(i."unique", ' unique ', ' index ') || (SELECT group_concat(name, ', ') FROM pragma_index_info(i.name))
     FROM tables t, pragma_index_list(t.name) i WHERE i.origin <> 'pk'`,
  )
  expect(made.map(({ part }) => part).sort()).toEqual(declared().sort())
  expect(declared()).toContain('Game index bowler, time')
})

test('a copy is taken before a migration', async () => {
  const { folder, file } = await migrated()
  queryOutside(file, "INSERT INTO Bowler (name) VALUES ('Ann')")
  const copyTo = join(folder, 'copy.db')
  await migrate(file, {
    ...withMigration(folder, "UPDATE Bowler SET name = 'Bo'; CREATE TABLE Next (id INTEGER);"),
    copyTo,
  })
  expect(queryOutside(copyTo, 'SELECT name FROM Bowler')).toEqual([{ name: 'Ann' }])
  expect(queryOutside(file, 'SELECT name, (SELECT count(*) FROM Next) AS next FROM Bowler')).toEqual([
    { name: 'Bo', next: 0 },
  ])
  await expect(migrate(file)).rejects.toThrow('newer Pinfall')
})

test('a migration that fails leaves the database as it was', async () => {
  const { folder, file } = await migrated()
  await expect(migrate(file, withMigration(folder, 'DROP TABLE Game; SELECT nothing FROM Nowhere;'))).rejects.toThrow()
  expect(queryOutside(file, 'SELECT count(*) AS games FROM Game')).toEqual([{ games: 0 }])
})
