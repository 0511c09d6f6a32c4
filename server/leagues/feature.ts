import { DONE } from '../../shared/api/endpoint.ts'
import { getHighs, getLeagueBowler, getMatch, getRecap, getStandings } from '../../shared/api/league-reports.ts'
import * as api from '../../shared/api/leagues.ts'
import type { Caller } from '../access/caller.ts'
import { type Route, route } from '../http/route.ts'
import { Refused } from '../refused.ts'
import type { Services } from '../services.ts'
import { eraseHiddenLeagues, eraseLeague } from '../store/leagues/found.ts'
import { closedLeagues, leagueHead } from '../store/leagues/heads.ts'
import { hasScores } from '../store/leagues/on-lanes.ts'
import { previewBalls, readChanges } from './corrections.ts'
import { draftEdits, draftNextSeason } from './drafts.ts'
import { followTheLanes } from './from-the-lanes.ts'
import { serveReports } from './reading.ts'
import * as reports from './reports.ts'
import { readerOf } from './rights.ts'
import { secretaryRoutes } from './secretary.ts'

/** On a league night games end every few seconds. Pages hear of them together. */
const GATHER_MS = 500

export async function feature(services: Services): Promise<Route[]> {
  const { database, jobs, topics, leagues } = services
  await eraseHiddenLeagues(database)
  for (const id of await database.read(closedLeagues)) leagues.closed.add(id)

  const reading = serveReports(services)
  // Counted from the start time, so that a page which reconnects to a new server sees a change.
  const start = Date.now()
  const publish = topics.serve(api.booksTopic, () => ({ changes: start + reading.version() }))
  let gathering: NodeJS.Timeout | undefined
  leagues.onChange(() => {
    reading.outdate()
    publish()
  })
  services.bowlerChanges.add(() => leagues.changed())
  followTheLanes(services, () => {
    reading.outdate()
    if (gathering) return
    gathering = setTimeout(() => {
      gathering = undefined
      publish()
    }, GATHER_MS).unref()
  })

  const leagueFor = async (caller: Caller, league: number): Promise<api.League> =>
    JSON.parse(await jobs.run(reports.getLeague, { input: { league }, reader: readerOf(caller) }))

  async function erase(league: number): Promise<void> {
    await database.read(async (db) => {
      await leagueHead(db, league)
      if (await hasScores(db, league))
        throw new Refused(409, 'HAS_SCORES', 'This season has scores, so it cannot be deleted. Close it instead.')
    })
    await eraseLeague(database, league)
    leagues.changed(league)
  }

  return [
    reading.route(api.listLeagues, reports.listLeagues),
    reading.route(api.getLeague, reports.getLeague),
    reading.route(getStandings, reports.getStandings),
    reading.route(getRecap, reports.getRecap),
    reading.route(getMatch, reports.getMatch),
    reading.route(getHighs, reports.getHighs),
    reading.route(getLeagueBowler, reports.getLeagueBowler),
    reading.route(api.listLeagueChanges, readChanges),
    route(api.createLeague, async (input, { caller }) => leagueFor(caller, await leagues.create(caller, input))),
    route(api.rollOverLeague, async (input, { caller }) =>
      leagueFor(caller, await leagues.found(caller, await jobs.run(draftNextSeason, input))),
    ),
    route(api.deleteLeague, ({ league }) => leagues.inTurn(() => erase(league)).then(() => DONE)),
    route(api.editLeague, (order, { caller }) => leagues.edit(caller, order)),
    route(api.previewLeagueEdits, async (order, { caller }) => {
      const { outcome } = await leagues.inTurn(() => jobs.run(draftEdits, { ...order, reader: readerOf(caller) }))
      return outcome
    }),
    route(api.previewGameCorrection, (input, { caller }) =>
      leagues.inTurn(() => jobs.run(previewBalls, { input, reader: readerOf(caller) })),
    ),
    ...secretaryRoutes(services),
  ]
}
