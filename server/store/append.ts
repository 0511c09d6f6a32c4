import type { Party } from '../../shared/lane/state.ts'
import type { GameSummary, HistoryChanges } from '../../shared/lane/summary.ts'
import type { Statement } from './database.ts'
import { blockOf, rowOf, type StoredEvent } from './event-rows.ts'
import { Prisma } from './generated/client.ts'
import { cells, over } from './json-rows.ts'
import { recordCorrections } from './leagues/changes.ts'
import type { KnownBowler } from './names.ts'

/** All that one commit of the lanes' loop writes. */
export interface Appended {
  events: StoredEvent[]
  bowlers: KnownBowler[]
  /** Those that opened, moved or closed. */
  parties: Party[]
  history: HistoryChanges
}

export const SUMMARY_COLUMNS = [
  'line',
  'party',
  'game',
  'lane',
  'time',
  'status',
  'kind',
  'style',
  'noTap',
  'bumpers',
  'counts',
  'total',
  'pins',
  'handicap',
  'framesBowled',
  'framesMissed',
  'balls',
  'format',
  'matchId',
  'teamId',
  'position',
] as const satisfies (keyof GameSummary)[]

/** The `Append` view's trigger, in the migrations, spreads these rows over the tables Event and Game. */
export function append(events: StoredEvent[], summaries: GameSummary[]): Statement {
  const eventRows = events.map((event) => [...rowOf(event), blockOf(event.party)])
  const gameRows = summaries.map((summary) => SUMMARY_COLUMNS.map((column) => summary[column]))
  return { sql: 'INSERT INTO Append VALUES (?, ?)', values: [JSON.stringify(eventRows), JSON.stringify(gameRows)] }
}

export const writeParties = (parties: Party[]) => Prisma.sql`
  INSERT INTO Party (id, title, lane, openedAt, closedAt, matchId) SELECT ${cells(6)}
  ${over(parties.map(({ id, title, lane, openedAt, closedAt, match }) => [id, title, lane, openedAt, closedAt, match?.id]))}
  WHERE true ON CONFLICT (id) DO UPDATE SET lane = excluded.lane, closedAt = excluded.closedAt`

export const beginsStay = ({ fact: { type } }: Pick<StoredEvent, 'fact'>) =>
  type === 'opened' || type === 'arrived' || type === 'reopened'

export const writeStays = (beginnings: StoredEvent[]) => Prisma.sql`
  INSERT INTO Stay (lane, firstSeq, party) SELECT ${cells(3)} ${over(beginnings.map(({ lane, seq, party }) => [lane, seq, party]))}`

const writeBowlers = (bowlers: KnownBowler[]) => Prisma.sql`
  INSERT INTO Bowler (id, name, onFile) SELECT ${cells(3)} ${over(bowlers.map(({ id, name, onFile }) => [id, name, onFile]))}
  WHERE true ON CONFLICT (id) DO UPDATE SET name = excluded.name WHERE NOT forgotten`

const eraseSummaries = (erased: HistoryChanges['erased']) => Prisma.sql`
  DELETE FROM Game WHERE (party, game, line) IN (SELECT ${cells(3)} ${over(erased.map(({ party, game, line }) => [party, game, line]))})`

const isAfterLeaving = ({ lane }: StoredEvent) => lane === null

export function statementsFor({ events, bowlers, parties, history }: Appended): Statement[] {
  if (events.length === 0) return []
  const statements = [append(events, history.written)]
  if (bowlers.length > 0) statements.push(writeBowlers(bowlers))
  if (parties.length > 0) statements.push(writeParties(parties))
  if (events.some(beginsStay)) statements.push(writeStays(events.filter(beginsStay)))
  if (events.some(isAfterLeaving)) statements.push(recordCorrections(events.filter(isAfterLeaving)))
  if (history.erased.length > 0) statements.push(eraseSummaries(history.erased))
  return statements
}
