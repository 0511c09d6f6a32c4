import type { InputOf } from '../../shared/api/endpoint.ts'
import { type handIn, STRANDED_LIMITS, type Stranded } from '../../shared/api/stranded.ts'
import type { Command } from '../../shared/lane/commands.ts'
import { BAKER_LINE } from '../../shared/lane/game.ts'
import { entryWords } from '../../shared/lane/words.ts'
import { sumOf } from '../../shared/lists.ts'
import { Refused } from '../refused.ts'
import type { Db } from '../store/connection.ts'
import { seatsIn } from '../store/event-rows.ts'
import { partyLogs } from '../store/log.ts'
import { type Bundle, type Tray, traySetting } from '../store/stranded.ts'

export const readTray = async (db: Db): Promise<Tray> => (await traySetting.read(db)) ?? { lastId: 0, bundles: [] }

export const countIn = (bundles: readonly Bundle[]): number => sumOf(bundles, ({ commands }) => commands.length)

/** Keeps what is neither in the party's log nor in the tray already, and says how many of them wait for the desk. */
export async function keep(db: Db, key: number, epoch: number, input: InputOf<typeof handIn>): Promise<number> {
  const { lane, openedAt } = input
  const log = (await partyLogs(db, [input.party])).get(input.party) ?? []
  const party = log[0]?.time === openedAt ? input.party : null
  const saved = new Set(party ? log.map(({ command }) => command) : [])
  // Each ball names its place, so who was skipped no longer matters.
  const unsaved = input.commands.filter(({ id, type }) => !saved.has(id) && type !== 'skip')
  if (unsaved.length === 0) return 0
  const tray = await readTray(db)
  let bundle = tray.bundles.find((other) => other.key === key && other.party === party && other.openedAt === openedAt)
  if (!bundle) {
    bundle = { id: ++tray.lastId, key, lane, party, openedAt, restored: false, commands: [] }
    tray.bundles.push(bundle)
  }
  for (const { epoch: enteredIn = epoch, expectedSeq: _, ...command } of unsaved) {
    bundle.restored ||= enteredIn !== epoch
    if (!bundle.commands.some(({ id }) => id === command.id)) bundle.commands.push({ ...command, party: input.party })
  }
  const ofDevice = countIn(tray.bundles.filter((other) => other.key === key))
  if (ofDevice > STRANDED_LIMITS.device || countIn(tray.bundles) > STRANDED_LIMITS.alley) {
    throw new Refused(409, 'TOO_MANY_STRANDED', 'Too many balls already wait at the desk. Ask the desk to settle them.')
  }
  await traySetting.write(db, tray)
  return unsaved.length
}

export async function remove(db: Db, id: number, isSettled: (command: Command) => boolean): Promise<void> {
  const { lastId, bundles } = await readTray(db)
  for (const bundle of bundles) if (bundle.id === id) bundle.commands = bundle.commands.filter((one) => !isSettled(one))
  await traySetting.write(db, { lastId, bundles: bundles.filter(({ commands }) => commands.length > 0) })
}

/** A bundle in words, with today's names from its party's log. */
export async function inWords(db: Db, { key: _, commands, ...bundle }: Bundle): Promise<Stranded> {
  const log = bundle.party ? (await partyLogs(db, [bundle.party])).get(bundle.party) : undefined
  const names = new Map(log?.flatMap(({ fact }) => seatsIn(fact)).map(({ id, name }) => [id, name]))
  const nameOf = (id: number) => (id === BAKER_LINE ? 'Team' : (names.get(id) ?? `Bowler no. ${id}`))
  return { ...bundle, entries: commands.map((command) => ({ id: command.id, words: entryWords(command, nameOf) })) }
}
