import { createWriteStream } from 'node:fs'
import { extname } from 'node:path'
import { pipeline } from 'node:stream/promises'
import { exportAverages, exportGames, exportLeague } from '../../shared/api/records.ts'
import { spellingKey } from '../../shared/league/names.ts'
import { contentOf, type Wanted } from '../records/exports.ts'
import { checked, Refused } from '../refused.ts'
import type { Db } from '../store/connection.ts'
import { writeWhole } from '../store/copy.ts'
import { readableDatabase } from '../store/folder.ts'
import { listLeagueRows } from '../store/leagues/heads.ts'
import { knownNames } from '../store/records/imports.ts'
import { readSnapshot } from '../store/snapshot.ts'
import type { EXPORTS } from './sheet-flags.ts'

type What = (typeof EXPORTS)[number]

interface Options {
  data: string
  out?: string
  format?: string
  league?: string
  bowler?: string
  week?: number
  from?: string
  to?: string
}

const CHOICES_SHOWN = 20

function flagsFor(what: What, { league }: Options): (keyof Options)[] {
  if (what === 'log') return []
  if (what === 'games') return ['format', 'league', 'bowler', 'from', 'to']
  if (what === 'averages' && league === undefined) return ['format', 'from', 'to']
  if (what === 'rules') return ['league']
  return what === 'sheet' ? ['format', 'league'] : ['format', 'league', 'week']
}

/** The one entry that a flag names or numbers. With no flag, the only one that there is. */
function pick(
  noun: string,
  given: string | undefined,
  entries: { id: number; name: string; season?: string }[],
): number {
  const named = entries.filter(
    ({ id, name }) => given === undefined || String(id) === given || spellingKey(name) === spellingKey(given),
  )
  if (named[0] && new Set(named.map(({ id }) => id)).size === 1) return named[0].id
  const lead = named.length > 0 ? `Which ${noun}?` : `There is no ${noun}${given === undefined ? '' : ` "${given}"`}.`
  const choices = (named.length > 0 || noun === 'bowler' ? named : entries).slice(0, CHOICES_SHOWN)
  const flags = choices.map(({ id, name, season = '' }) => `  --${noun} ${id}    ${name} ${season}`.trimEnd())
  throw new Refused(404, 'NOT_FOUND', [lead, ...flags].join('\n'))
}

async function wantedOf(db: Db, what: What, options: Options): Promise<Wanted> {
  if (what === 'log') return { what }
  const { from, to, week } = options
  const format = options.format ?? /^\.(xlsx|txt)$/.exec(extname(options.out ?? '').toLowerCase())?.[1]
  if (what === 'averages' && options.league === undefined)
    return { what, ...checked(exportAverages.input, { from, to, format }) }
  const isOfLeague = what !== 'games' || options.league !== undefined
  const league = isOfLeague ? pick('league', options.league, await listLeagueRows(db)) : undefined
  if (what !== 'games') return { what: 'league', ...checked(exportLeague.input, { league, file: what, week, format }) }
  const bowler = options.bowler === undefined ? undefined : pick('bowler', options.bowler, await knownNames(db))
  return { what, ...checked(exportGames.input, { from, to, format, league, bowler }) }
}

/** `pinfall export`: it only reads, so a running server does not mind it. */
export async function run(what: What, options: Options): Promise<number> {
  const { data, out, ...flags } = options
  const stray = Object.keys(flags).find((flag) => !flagsFor(what, options).includes(flag as keyof Options))
  const needsFile = !out && flags.format === 'xlsx' && process.stdout.isTTY
  if (stray || needsFile) {
    console.error(stray ? `error: --${stray} does not go with this export of ${what}` : 'error: xlsx needs --out FILE')
    return 2
  }
  await readSnapshot(await readableDatabase(data), async (db) => {
    const content = await contentOf(db, await wantedOf(db, what, options))
    if (out) await writeWhole(out, (partial) => pipeline(content, createWriteStream(partial)))
    else await pipeline(content, process.stdout, { end: false })
  })
  return 0
}
