import { cutTo, mentions, mentionsOf } from '../../../shared/history/mentions.ts'
import { MAX_NAME_LENGTH } from '../../../shared/lane/limits.ts'
import { type Db, jsonOf } from '../connection.ts'
import { seatsIn } from '../event-rows.ts'
import { mentionsOnBoard } from '../floor.ts'
import { Prisma } from '../generated/client.ts'
import { listOf } from '../json-rows.ts'
import { mentionsInLeagues } from '../leagues/forget.ts'
import { partyLogs } from '../log.ts'
import { type Rewording, rewordingsOf, writeRewordings } from '../rewording.ts'
import { bowlersOnFile } from './directory.ts'
import { leftovers } from './leftovers.ts'

/** A bowler's records, the parties that were named for them, and every text that holds their name. */
export interface Traces {
  ids: number[]
  parties: number[]
  rewordings: Rewording[]
}

/** The labels that the server gives name nobody, not even a bowler called Lane. */
const USUAL_LABEL = /^(Front desk|Lanes? [\d–]+ (TV|tablet|phone|sensor))$/

const titledParties = (db: Db) =>
  jsonOf<{ id: number; title: string }[]>(db.$queryRaw`
    SELECT json_group_array(json_object('id', id, 'title', title)) AS json FROM Party WHERE title <> ''`)

/** "Ann's birthday" if she was there, "Ann Lee's birthday" in any case, and "Mom's birthday" unless another Mom was there. */
async function partiesNamedFor(db: Db, ids: number[], names: string[]) {
  const { anyPart, whole, unmistakable } = mentionsOf(names)
  const named = []
  for (const party of await titledParties(db)) {
    if (!mentions(party.title, anyPart)) continue
    const seats = ((await partyLogs(db, [party.id])).get(party.id) ?? []).flatMap(({ fact }) => seatsIn(fact))
    const theirs = seats.some(({ name }) => mentions(name, whole)) ? unmistakable : whole
    if (seats.some(({ id }) => ids.includes(id)) || mentions(party.title, theirs)) named.push(party)
  }
  return named
}

/** It reads every title, so a server runs it in a job. */
export async function tracesOf(db: Db, bowler: number): Promise<Traces> {
  const records = await db.bowler.findMany({ where: { OR: [{ id: bowler }, { mergedInto: bowler }] } })
  const ids = records.map(({ id }) => id)
  const names = [...new Set(records.filter(({ forgotten }) => !forgotten).map(({ name }) => name))]
  const others = (await bowlersOnFile(db)).filter(({ id }) => id !== bowler).map(({ name }) => name)
  const { whole, ownPart } = mentionsOf(names, others)
  const former = `Former bowler ${bowler}`
  const replacing = (pattern: RegExp) => (text: string) => {
    if (!mentions(text, pattern) || USUAL_LABEL.test(text)) return text
    const reworded = text.normalize().replace(pattern, former)
    // What was short enough for a team's name must stay so.
    return text.length > MAX_NAME_LENGTH ? reworded : cutTo(MAX_NAME_LENGTH, reworded)
  }
  const without = replacing(whole)
  const parties = await partiesNamedFor(db, ids, names)
  const imported = await db.importedGame.findMany({ where: { bowler: { in: ids } }, select: { id: true, label: true } })
  const rewordings = [
    ...rewordingsOf('Bowler', 'name', records, () => former),
    ...rewordingsOf('Party', 'title', parties, () => ''),
    ...rewordingsOf('Import', 'fileName', await db.import.findMany(), without),
    ...rewordingsOf('ImportedGame', 'label', imported, without),
    ...rewordingsOf('Key', 'label', await db.key.findMany({ select: { id: true, label: true } }), without),
    ...(await mentionsInLeagues(db, bowler, without)),
    ...(await mentionsOnBoard(db, replacing(ownPart), without)),
  ]
  return { ids, parties: parties.map(({ id }) => id), rewordings }
}

export function eraseTraces({ ids, rewordings }: Traces): Prisma.Sql[] {
  const leagues = rewordings.filter(({ table }) => table === 'League').map(({ row }) => row)
  return [
    Prisma.sql`PRAGMA secure_delete = ON`,
    ...writeRewordings(rewordings),
    Prisma.sql`UPDATE Bowler SET forgotten = true WHERE id IN ${listOf(ids)}`,
    Prisma.sql`UPDATE League SET revision = revision + 1 WHERE id IN ${listOf(leagues)}`,
    leftovers.statement(true),
  ]
}

/** Both steps at once, where no ball is waiting. It is harmless to repeat. */
export async function forgetBowler(db: Db, id: number): Promise<void> {
  for (const statement of eraseTraces(await tracesOf(db, id))) await db.$executeRaw(statement)
}
