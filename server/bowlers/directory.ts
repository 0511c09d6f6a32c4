import type { Bowler } from '../../shared/api/bowlers.ts'
import { notFound, Refused } from '../refused.ts'
import { bowlerRow, joinBowlers, partBowlers, saveBowler } from '../store/bowlers/directory.ts'
import type { Db } from '../store/connection.ts'
import type { Commit } from '../store/database.ts'

/** A bowler as they are known today: a merged id leads to the record that it went into. */
export async function knownBowler(db: Db, id: number) {
  const asked = await bowlerRow(db, id)
  const known = asked?.mergedInto ? await bowlerRow(db, asked.mergedInto) : asked
  if (!known) throw notFound(`bowler ${id}`)
  return known
}

async function changeable(db: Db, id: number) {
  const bowler = await knownBowler(db, id)
  if (bowler.forgotten) throw new Refused(409, 'FORGOTTEN', 'That bowler was forgotten, which cannot be taken back.')
  return bowler
}

export const change = async (db: Db, id: number, changed: Partial<Omit<Bowler, 'id'>>): Promise<Bowler> =>
  saveBowler(db, (await changeable(db, id)).id, changed)

export async function mergeable(db: Db, id: number, intoId: number) {
  const from = await changeable(db, id)
  const into = await changeable(db, intoId)
  if (from.id === into.id) throw new Refused(409, 'SAME_BOWLER', 'Those are already the same bowler.')
  return { from, into }
}

export async function merge(db: Db, commit: Commit, id: number, intoId: number): Promise<Bowler> {
  const { from, into } = await mergeable(db, id, intoId)
  const kept = { id: into.id, name: into.name, onFile: from.onFile || into.onFile }
  await commit(joinBowlers(from.id, kept))
  return kept
}

export async function separate(db: Db, commit: Commit, id: number): Promise<Bowler> {
  const known = await changeable(db, id)
  if (known.id === id) throw new Refused(409, 'NOT_MERGED', 'That bowler was not merged into another.')
  await commit(partBowlers(id, known.id))
  const { name, onFile } = await knownBowler(db, id)
  return { id, name, onFile }
}
