import { forgetBowler } from './bowlers/forget.ts'
import type { Db } from './connection.ts'
import { saveSecretary } from './leagues/heads.ts'
import { lastIds } from './log.ts'

/** What must not go back in time with a restore: who is forgotten, and who may get in. */
export async function readWithdrawn(db: Db) {
  return {
    forgotten: await db.bowler.findMany({ where: { forgotten: true }, select: { id: true, name: true } }),
    lastBowler: (await lastIds(db)).bowler,
    keys: await db.key.findMany(),
    leagues: await db.league.findMany({ select: { lineage: true, secretary: true, published: true, id: true } }),
  }
}

export type Withdrawn = Awaited<ReturnType<typeof readWithdrawn>>

/** Bowlers' ids are never given out twice, so those of the forgotten hold for every backup. */
export async function forgetAgain(db: Db, { forgotten, lastBowler }: Withdrawn): Promise<void> {
  for (const { id, name } of forgotten) {
    const restored = await db.bowler.findUnique({ where: { id } })
    if (!restored) await db.bowler.create({ data: { id, name, forgotten: true } })
    else if (!restored.forgotten) await forgetBowler(db, id)
  }
  await db.$executeRaw`DELETE FROM sqlite_sequence WHERE name = 'Bowler' AND seq < ${lastBowler}`
  await db.$executeRaw`INSERT INTO sqlite_sequence SELECT 'Bowler', ${lastBowler}
    WHERE NOT EXISTS (SELECT 1 FROM sqlite_sequence WHERE name = 'Bowler')`
}

/** Keys are as they were before the restore. One for a party or league that is gone ends, since its id will come again. */
export async function carryKeys(db: Db, { keys }: Withdrawn): Promise<void> {
  for (const key of keys) {
    const parties: number[] = JSON.parse(key.parties)
    const isKnown =
      (await db.party.count({ where: { id: { in: parties }, openedAt: { lte: key.createdAt } } })) === parties.length &&
      (key.league === null || (await db.league.count({ where: { id: key.league } })) > 0)
    await db.key.deleteMany({ where: { OR: [{ id: key.id }, { hash: key.hash }] } })
    await db.key.create({ data: isKnown ? key : { ...key, endsAt: 0 } })
  }
}

export async function carryLeagueAccess(db: Db, leagues: Withdrawn['leagues']): Promise<void> {
  await db.league.updateMany({ data: { secretary: null } })
  for (const { id, lineage, secretary, published } of leagues) {
    await saveSecretary(db, lineage, secretary)
    if (!published) await db.league.updateMany({ where: { id }, data: { published } })
  }
}
