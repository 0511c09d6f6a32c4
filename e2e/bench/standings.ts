// A full house's season against one a tenth of the size.
import { getHighs, getStandings } from '../../shared/api/league-reports.ts'
import { previewLeagueEdits } from '../../shared/api/leagues.ts'
import { standings } from '../../shared/league/standings.ts'
import { openAlley } from '../testing/alley.ts'
import { fetched, printTable, sideBySide, times } from './figures.ts'
import { enterSeason, seasons } from './load/seasons.ts'

async function row(what, pair, work) {
  const [small, large] = await sideBySide(pair, work)
  return { what, 'small, ms': small, 'large, ms': large, ratio: times(large / small) }
}

const rows = [await row('standings, in the library', seasons, (season) => standings(season))]
const { desk, close } = await openAlley()
const entered = [await enterSeason(desk, seasons[0]), await enterSeason(desk, seasons[1])]
rows.push(
  await row('standings, over HTTP', entered, ({ league }) => fetched(desk, getStandings, { league })),
  await row('high lists, over HTTP', entered, ({ league }) => fetched(desk, getHighs, { league })),
  await row('preview of a week 1 correction', entered, (input) => fetched(desk, previewLeagueEdits, input)),
)
await close()
const [small, large] = seasons.map(({ scores }) => scores.length)
printTable(`14 teams for 12 weeks (${small} scores), and 48 for 36 (${large}): ${times(large / small)}`, rows)
