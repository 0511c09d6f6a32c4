import { deskPassword } from '../access/password.ts'
import { epochSetting, newEpoch, originSetting } from '../alley/house.ts'
import { openLog } from '../log.ts'
import { Refused } from '../refused.ts'
import { type Db, withConnection } from '../store/connection.ts'
import { copyOver } from '../store/copy.ts'
import { openDatabase } from '../store/database.ts'
import { databaseFile } from '../store/folder.ts'
import { endKeys } from '../store/keys.ts'
import { migrate, pendingMigrations } from '../store/migrate.ts'
import { readSnapshot } from '../store/snapshot.ts'
import { damaged, flawsOf, notPinfall, whyNotOpened } from '../store/soundness.ts'
import { carryKeys, carryLeagueAccess, forgetAgain, readWithdrawn } from '../store/withdrawn.ts'
import { secondFolderSetting } from './backups.ts'
import { verify } from './verify.ts'

const TRY_ANOTHER = 'Nothing was restored. Try another backup.'

export interface Task {
  backup: string
  folder: string
  candidate: string
  /** Files that may know what happened after the backup, newest first. */
  witnesses: string[]
}

export type Outcome = { keptKeys: boolean } | { refused: string }

const checkedCopy = ({ backup, candidate }: Task) =>
  withConnection(backup, async (connection) => {
    if ((await pendingMigrations(connection, backup)).isNew) throw notPinfall(backup)
    if ((await flawsOf(connection, 'integrity_check')).length > 0) throw damaged(backup, TRY_ANOTHER)
    await copyOver(connection, candidate)
  })

const testimony = async (db: Db) => ({
  origin: await originSetting.read(db),
  password: await deskPassword.read(db),
  secondFolder: await secondFolderSetting.read(db),
  withdrawn: await readWithdrawn(db),
})

/** The newest file of the same alley that can still be read. */
async function latestWord(witnesses: string[], origin: string | undefined) {
  for (const file of witnesses) {
    const said = await readSnapshot(file, testimony).catch(() => undefined)
    if (said && said.origin?.id === origin) return { file, ...said }
  }
  return undefined
}

async function prepare(task: Task): Promise<Outcome> {
  await checkedCopy(task)
  await migrate(task.candidate)
  if ((await readSnapshot(task.candidate, verify)).brokenLogs.length > 0) throw damaged(task.backup, TRY_ANOTHER)
  const database = openDatabase(task.candidate, openLog())
  const latest = await latestWord(task.witnesses, (await database.read(originSetting.read))?.id)
  // Only the database in use knows every key that was revoked.
  const keptKeys = latest?.file === databaseFile(task.folder)
  await database.write(async (db) => {
    await epochSetting.write(db, newEpoch())
    await endKeys(db)
    if (!latest) return
    if (keptKeys) await carryKeys(db, latest.withdrawn)
    if (latest.password) await deskPassword.write(db, latest.password)
    await secondFolderSetting.write(db, latest.secondFolder ?? null)
    await carryLeagueAccess(db, latest.withdrawn.leagues)
    await forgetAgain(db, latest.withdrawn)
  })
  await database.close()
  return { keptKeys }
}

/** Makes, from a backup, the database that is to take the place of the one in use. It runs in a thread of its own. */
export default (task: Task): Promise<Outcome> =>
  prepare(task).catch((error) => {
    const reason = whyNotOpened(error, task.backup, TRY_ANOTHER)
    if (reason instanceof Refused) return { refused: reason.message }
    throw reason
  })
