import type { InputOf } from '../../shared/api/endpoint.ts'
import type { listLeagueChanges, previewGameCorrection } from '../../shared/api/leagues.ts'
import { replay } from '../../shared/lane/evolve.ts'
import { summariesOf } from '../../shared/lane/summary.ts'
import { SEASON_CLOSED } from '../../shared/league/edits/apply.ts'
import { leagueOfMatch } from '../../shared/league/edits/league.ts'
import { bowlersIn, outcomeOf, type Recorded, recordChange } from '../../shared/league/edits/record.ts'
import { notFound, Refused } from '../refused.ts'
import type { Db } from '../store/connection.ts'
import { job } from '../store/job.ts'
import { changesBefore, type Untraced } from '../store/leagues/changes.ts'
import { leagueHead } from '../store/leagues/heads.ts'
import { loadLeague } from '../store/leagues/load.ts'
import { partyLogs } from '../store/log.ts'
import { bowlersById } from '../store/names.ts'
import type { Asked } from './reports.ts'
import { checkKeeper } from './rights.ts'

export const previewBalls = job(
  import.meta.url,
  'previewBalls',
  async (db, { input: { match, games }, reader }: Asked<InputOf<typeof previewGameCorrection>>) => {
    const before = await loadLeague(db, leagueOfMatch(match))
    checkKeeper(reader, before.head)
    if (before.closed) throw new Refused(409, 'SEASON_CLOSED', SEASON_CLOSED)
    const fixture = before.facts.matches.find(({ id }) => id === match)
    if (!fixture) throw notFound(`match ${match}`)
    const known = await bowlersById(
      db,
      games.map(({ bowler }) => bowler),
    )
    const onLanes = [...before.onLanes]
    for (const { bowler, game, pins, unfinished } of games) {
      const index = onLanes.findLastIndex(
        (it) =>
          it.week === fixture.week &&
          fixture.teams.includes(it.team) &&
          it.game === game &&
          it.bowler === known.get(bowler)?.id,
      )
      const score = onLanes[index]
      if (!score) throw notFound(`finished game ${game} by that bowler in this match`)
      onLanes[index] = { ...score, pins, unfinished }
    }
    return outcomeOf(recordChange(before, { ...before, onLanes }), before.names)
  },
)

/** What one event in a party's log did to its season's books. */
async function trace(db: Db, { league, party, command }: Untraced & { league: number }): Promise<Recorded> {
  const log = (await partyLogs(db, [party])).get(party) ?? []
  const at = log.findLastIndex((event) => event.command === command)
  function booksAfter(count: number) {
    const state = replay(log.slice(0, count))
    return loadLeague(db, league, { instead: new Map([[party, state ? summariesOf(state) : []]]) })
  }
  const recorded = recordChange(await booksAfter(at), await booksAfter(at + 1))
  return recorded.phrases.length > 0 ? recorded : { ...recorded, phrases: [['No score in the books changed']] }
}

export const traceCorrection = job(import.meta.url, 'traceCorrection', trace)

export const readChanges = job(
  import.meta.url,
  'readChanges',
  async (db, { input: { league, before }, reader }: Asked<InputOf<typeof listLeagueChanges>>) => {
    checkKeeper(reader, await leagueHead(db, league))
    const { changes, next } = await changesBefore(db, league, before)
    // The server may have stopped between saving a correction and working out what it moved.
    for (const change of changes) {
      const { untraced } = change.recorded
      if (untraced) change.recorded = await trace(db, { league, ...untraced })
    }
    const known = await bowlersById(db, [...new Set(changes.flatMap(({ recorded }) => bowlersIn(recorded)))])
    const names = new Map([...known].map(([asked, { name }]) => [asked, name]))
    const said = changes.map(({ recorded, ...change }) => ({ ...change, ...outcomeOf(recorded, names) }))
    return JSON.stringify({ changes: said, next })
  },
)
