import { Readable, Writable } from 'node:stream'
import { pipeline } from 'node:stream/promises'
import type { InputOf } from '../../shared/api/endpoint.ts'
import type { exportAverages, exportGames, exportLeague } from '../../shared/api/records.ts'
import { seasonOf } from '../../shared/league/edits/league.ts'
import { LEAGUE_TABLES, rulesText } from '../../shared/sheet/league-files.ts'
import { tableFile } from '../sheets/write-table.ts'
import type { Db } from '../store/connection.ts'
import { PARTIES_A_BLOCK } from '../store/event-rows.ts'
import { job } from '../store/job.ts'
import { loadLeague } from '../store/leagues/load.ts'
import { lastIds, partyLogs } from '../store/log.ts'
import { averageRows, gameLines, gameRows } from './game-tables.ts'

export type Wanted =
  | { what: 'log' }
  | ({ what: 'games' } & InputOf<typeof exportGames>)
  | ({ what: 'averages' } & InputOf<typeof exportAverages>)
  | ({ what: 'league' } & InputOf<typeof exportLeague>)

type Content = AsyncIterable<string | Uint8Array>

/** Party by party, each in its own order, under today's names. Small pieces of text are cheap for the server to pass on. */
async function* logLines(db: Db): AsyncIterable<string> {
  const last = (await lastIds(db)).party
  for (let first = 0; first <= last; first += PARTIES_A_BLOCK) {
    const logs = await partyLogs(
      db,
      Array.from({ length: PARTIES_A_BLOCK }, (_, index) => first + index),
    )
    for (const log of logs.values()) yield log.map(({ sum: _sum, ...event }) => `${JSON.stringify(event)}\n`).join('')
  }
}

/** An export's bytes, made as they are read. */
export async function contentOf(db: Db, wanted: Wanted): Promise<Content> {
  if (wanted.what === 'log') return logLines(db)
  if (wanted.what === 'averages') return tableFile([await averageRows(db, wanted)], wanted.format, 'averages')
  if (wanted.what === 'games') {
    return wanted.format === 'txt' ? gameLines(db, wanted) : tableFile(gameRows(db, wanted), wanted.format, 'games')
  }
  const { league, file, format, week } = wanted
  const season = seasonOf(await loadLeague(db, league))
  return file === 'rules'
    ? Readable.from(rulesText(season))
    : tableFile([LEAGUE_TABLES[file](season, week)], format, file)
}

/** Text stays text: buffers by the thousand would set off full garbage collections in the thread that takes the balls. */
export const writeExport = job(
  import.meta.url,
  'writeExport',
  async (db, { wanted, writable }: { wanted: Wanted; writable: WritableStream }) =>
    pipeline(await contentOf(db, wanted), Writable.fromWeb(writable, { decodeStrings: false })),
)
