import Database from 'libsql'

/** The statements of a ball's commit. Their rows come as one parameter, so their texts are few and fixed. */
const REUSED = /^\s*(BEGIN IMMEDIATE|COMMIT|INSERT INTO (Append|Party|Stay|Bowler) )/

const NO_ROWS = new TypeError('This statement returns no rows.')

const { prepare } = Database.prototype
const prepared = new WeakMap<Database.Database, Map<string, Database.Statement>>()

/** The adapter learns that a statement gives no rows from `raw` throwing, and a new error takes a stack trace. */
function raw(): never {
  throw NO_ROWS
}

/** The adapter compiles a statement anew each time, which is about a fifth of a ball's commit, and has no option for that. */
export function reuseStatements(): void {
  Database.prototype.prepare = function (this: Database.Database, sql: string) {
    if (!REUSED.test(sql)) return prepare.call(this, sql)
    const statements = prepared.get(this) ?? new Map<string, Database.Statement>()
    const statement = statements.get(sql) ?? Object.assign(prepare.call(this, sql), { raw })
    prepared.set(this, statements.set(sql, statement))
    return statement
  } as typeof prepare
}
