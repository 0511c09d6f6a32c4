import Database from 'libsql'

/** The statements of a ball's commit. Their rows come as one parameter, so their texts are few and fixed. */
const REUSED = /^\s*(BEGIN IMMEDIATE|COMMIT|INSERT INTO (Append|Party|Stay|Bowler) )/

const { prepare } = Database.prototype
const prepared = new WeakMap<Database.Database, Map<string, Database.Statement>>()

/** The adapter compiles a statement anew each time, which costs a ball as much as writing it, and has no option for that. */
export function reuseStatements(): void {
  Database.prototype.prepare = function (this: Database.Database, sql: string) {
    if (!REUSED.test(sql)) return prepare.call(this, sql)
    const statements = prepared.get(this) ?? new Map<string, Database.Statement>()
    const statement = statements.get(sql) ?? prepare.call(this, sql)
    prepared.set(this, statements.set(sql, statement))
    return statement
  } as typeof prepare
}
