import type { Party } from '../../shared/lane/state.ts'
import type { GameSummary, HistoryChanges } from '../../shared/lane/summary.ts'
import { EVENT_COLUMNS, rowOf, type StoredEvent } from './event-rows.ts'
import { Prisma } from './generated/client.ts'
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

export const cells = (count: number) =>
  Prisma.raw(Array.from({ length: count }, (_, index) => `value ->> ${index}`).join(', '))

/** Rows go in as one JSON parameter, which is several times quicker than `createMany`. */
export const over = (rows: unknown[]) => Prisma.sql`FROM json_each(${JSON.stringify(rows)})`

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

const EVENT_CELLS = cells(14)
export const SUMMARY_NAMES = Prisma.raw(SUMMARY_COLUMNS.join(', '))
const SUMMARY_CELLS = cells(SUMMARY_COLUMNS.length)

export const writeSummaries = (summaries: GameSummary[]) => Prisma.sql`
  INSERT OR REPLACE INTO Game (bowler, ${SUMMARY_NAMES})
  SELECT coalesce((SELECT mergedInto FROM Bowler WHERE Bowler.id = value ->> 0), value ->> 0), ${SUMMARY_CELLS}
  ${over(summaries.map((summary) => SUMMARY_COLUMNS.map((column) => summary[column])))}`

export const writeParties = (parties: Party[]) => Prisma.sql`
  INSERT INTO Party (id, title, lane, openedAt, closedAt, matchId) SELECT ${cells(6)}
  ${over(parties.map(({ id, title, lane, openedAt, closedAt, match }) => [id, title, lane, openedAt, closedAt, match?.id]))}
  WHERE true ON CONFLICT (id) DO UPDATE SET lane = excluded.lane, closedAt = excluded.closedAt`

export const beginsStay = ({ fact: { type } }: StoredEvent) =>
  type === 'opened' || type === 'arrived' || type === 'reopened'

export const writeStays = (beginnings: StoredEvent[]) => Prisma.sql`
  INSERT INTO Stay (lane, firstSeq, party) SELECT ${cells(3)} ${over(beginnings.map(({ lane, seq, party }) => [lane, seq, party]))}`

const writeBowlers = (bowlers: KnownBowler[]) => Prisma.sql`
  INSERT INTO Bowler (id, name, onFile) SELECT ${cells(3)} ${over(bowlers.map(({ id, name, onFile }) => [id, name, onFile]))}
  WHERE true ON CONFLICT (id) DO UPDATE SET name = excluded.name WHERE NOT forgotten`

const eraseSummaries = (erased: HistoryChanges['erased']) => Prisma.sql`
  DELETE FROM Game WHERE (party, game, line) IN (SELECT ${cells(3)} ${over(erased.map(({ party, game, line }) => [party, game, line]))})`

const writeEvents = (events: StoredEvent[]) =>
  Prisma.sql`INSERT INTO Event (${EVENT_COLUMNS}) SELECT ${EVENT_CELLS} ${over(events.map(rowOf))}`

const isAfterLeaving = ({ lane }: StoredEvent) => lane === null

const unlessEmpty = <Row>(rows: Row[], statement: (rows: Row[]) => Prisma.Sql) =>
  rows.length > 0 ? [statement(rows)] : []

export const statementsFor = ({ events, bowlers, parties, history }: Appended): Prisma.Sql[] => [
  ...unlessEmpty(events, writeEvents),
  ...unlessEmpty(bowlers, writeBowlers),
  ...unlessEmpty(parties, writeParties),
  ...unlessEmpty(events.filter(beginsStay), writeStays),
  ...unlessEmpty(events.filter(isAfterLeaving), recordCorrections),
  ...unlessEmpty(history.erased, eraseSummaries),
  ...unlessEmpty(history.written, writeSummaries),
]
