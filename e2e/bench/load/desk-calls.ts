import { getBowler, searchBowlers } from '../../../shared/api/bowlers.ts'
import { getDaySheet, getFloor, listClosed } from '../../../shared/api/floor.ts'
import { findGames, getParty } from '../../../shared/api/history.ts'
import { listNominees } from '../../../shared/api/honours.ts'
import { listEvents, listLanes } from '../../../shared/api/lanes.ts'
import * as reports from '../../../shared/api/league-reports.ts'
import { getLeague, listLeagueChanges, listLeagues } from '../../../shared/api/leagues.ts'
import { getNight, listNights } from '../../../shared/api/night.ts'
import { exportGames, exportLeague, listImports } from '../../../shared/api/records.ts'
import { listScreens } from '../../../shared/api/screens.ts'
import { shiftDay } from '../../../shared/time.ts'
import { enterSeason, seasons } from './seasons.ts'

/** What the desk's pages read, as a name, an endpoint and its input. It enters a 48-team season first. */
export async function deskCalls({ desk }) {
  const { league } = await enterSeason(desk, seasons[1])
  const { bowlers, matches } = await desk.call(getLeague, { league })
  const { games, next } = await desk.call(findGames, { lane: 2 })
  const [{ bowler, party, date }] = games
  const day = shiftDay(date, -20)
  const walkIn = (await desk.call(findGames, { lane: 1 })).games[0].bowler
  return [
    ['every lane', listLanes],
    ['the floor', getFloor],
    ['lanes closed lately', listClosed],
    ['screens', listScreens],
    ["a page of a lane's log", listEvents, { lane: 2, after: 5000 }],
    ['a day sheet', getDaySheet, { day }],
    ['newest games', findGames, {}],
    ["a lane's games, second page", findGames, { lane: 2, after: next }],
    ["a day's games", findGames, { from: day, to: day }],
    ["a bowler's last 8 games", findGames, { bowler, limit: 8 }],
    ["a party's log", getParty, { party }],
    ['the honour roll', listNominees, {}],
    ['names on file', searchBowlers, { name: 'ann' }],
    ['names, with walk-ins', searchBowlers, { name: 'ann', walkIns: true, limit: 100 }],
    ["a walk-in's page", getBowler, { bowler: walkIn }],
    ["a weekly regular's page", getBowler, { bowler }],
    ['leagues', listLeagues],
    ['a league', getLeague, { league }],
    ['standings', reports.getStandings, { league }],
    ['a recap', reports.getRecap, { league, week: 20 }],
    ['a match', reports.getMatch, { league, match: matches[500].id }],
    ['high lists', reports.getHighs, { league }],
    ["a bowler's season", reports.getLeagueBowler, { league, bowler: bowlers[0].id }],
    ["a league's changes", listLeagueChanges, { league }],
    ["tonight's leagues", listNights],
    ['a league night', getNight, { league, week: 36 }],
    ['past imports', listImports],
    ["a day's games as CSV", exportGames, { from: day, to: day }],
    ['a season as xlsx', exportLeague, { league, file: 'sheet', format: 'xlsx' }],
  ]
}
