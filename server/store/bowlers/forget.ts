import { mentions, mentionsOf } from '../../../shared/history/mentions.ts'
import { MAX_NAME_LENGTH } from '../../../shared/lane/limits.ts'
import { type Db, jsonOf } from '../connection.ts'
import { seatsIn } from '../event-rows.ts'
import { rewordBoard } from '../floor.ts'
import { forgetInLeagues } from '../leagues/forget.ts'
import { partyLogs } from '../log.ts'
import { leftovers } from './leftovers.ts'

/** A bowler's records, and the parties, imports and keys that were named for them. */
export interface Traces {
  bowler: number
  ids: number[]
  names: string[]
  parties: number[]
  imports: { id: number; fileName: string }[]
  /** What files called the leagues of their own imported games. */
  labels: string[]
  keys: { id: number; label: string }[]
}

const titledParties = (db: Db) =>
  jsonOf<[id: number, title: string][]>(db.$queryRaw`
    SELECT json_group_array(json_array(id, title)) AS json FROM Party WHERE title <> ''`)

/** "Ann's birthday" if she was there, and "Ann Lee's birthday" in any case. */
async function partiesNamedFor(db: Db, ids: number[], names: string[]): Promise<number[]> {
  const { anyPart, unmistakable } = mentionsOf(names)
  const parties: number[] = []
  for (const [party, title] of await titledParties(db)) {
    if (!mentions(title, anyPart)) continue
    const log = (await partyLogs(db, [party])).get(party) ?? []
    const wasThere = log.some(({ fact }) => seatsIn(fact).some(({ id }) => ids.includes(id)))
    if (wasThere || mentions(title, unmistakable)) parties.push(party)
  }
  return parties
}

/** It reads every title, so a server runs it in a job. */
export async function tracesOf(db: Db, bowler: number): Promise<Traces> {
  const records = await db.bowler.findMany({ where: { OR: [{ id: bowler }, { mergedInto: bowler }] } })
  const ids = records.map(({ id }) => id)
  const names = records.filter(({ forgotten }) => !forgotten).map(({ name }) => name)
  const { whole, unmistakable } = mentionsOf(names)
  const imports = await db.import.findMany({ select: { id: true, fileName: true } })
  const labelled = await db.importedGame.groupBy({ by: ['label'], where: { bowler: { in: ids } } })
  const keys = await db.key.findMany({ select: { id: true, label: true } })
  return {
    ...{ bowler, ids, names },
    parties: await partiesNamedFor(db, ids, names),
    imports: imports.filter(({ fileName }) => mentions(fileName, whole)),
    labels: labelled.flatMap(({ label }) => (label && mentions(label, whole) ? label : [])),
    keys: keys.filter(({ label }) => mentions(label, unmistakable)),
  }
}

export async function eraseTraces(
  db: Db,
  { bowler, ids, names, parties, imports, labels, keys }: Traces,
): Promise<void> {
  const name = `Former bowler ${bowler}`
  const { whole, unmistakable } = mentionsOf(names)
  function without(text: string): string {
    const reworded = mentions(text, whole) ? text.normalize().replace(whole, name) : text
    // What was short enough for a team's name must stay so.
    return text.length > MAX_NAME_LENGTH ? reworded : reworded.slice(0, MAX_NAME_LENGTH)
  }
  await db.$queryRaw`PRAGMA secure_delete = ON`
  await db.bowler.updateMany({ where: { id: { in: ids } }, data: { name, forgotten: true } })
  await db.party.updateMany({ where: { id: { in: parties } }, data: { title: '' } })
  for (const { id, fileName } of imports)
    await db.import.updateMany({ where: { id }, data: { fileName: without(fileName) } })
  for (const label of labels)
    await db.importedGame.updateMany({ where: { bowler: { in: ids }, label }, data: { label: without(label) } })
  for (const { id, label } of keys) await db.key.updateMany({ where: { id }, data: { label: without(label) } })
  for (const old of new Set(names)) await forgetInLeagues(db, bowler, old, without)
  await rewordBoard(db, (text) => (mentions(text, unmistakable) ? without(text) : text))
  await leftovers.write(db, true)
}

/** Both steps at once, where no ball is waiting. It is harmless to repeat. */
export const forgetBowler = async (db: Db, id: number): Promise<void> => eraseTraces(db, await tracesOf(db, id))
