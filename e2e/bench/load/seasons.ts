import { getStandings } from '../../../shared/api/league-reports.ts'
import { createLeague, editLeague } from '../../../shared/api/leagues.ts'
import { PRESETS } from '../../../shared/league/rules.ts'
import { standings } from '../../../shared/league/standings.ts'
import { fullSeason, sheetsOf } from '../../../shared/league/testing/full-season.ts'
import { groupBy } from '../../../shared/lists.ts'

const rules = { teamSize: 5, points: PRESETS['head-to-head'] }
const scoreFor = (index) =>
  index % 41 === 0 ? { kind: 'absent', pins: null } : { kind: 'bowled', pins: 110 + ((index * 7919) % 131) }

/** The second has ten times the scores of the first. */
export const seasons = [
  { teams: 14, weeks: 12 },
  { teams: 48, weeks: 36 },
].map((size) => fullSeason({ ...size, rules }, scoreFor))

/** Enters a season as a secretary would, a week of paper at a time. */
export async function enterSeason(desk, season) {
  const rosters = groupBy(season.bowlers, ({ team }) => team)
  const { id: league, bowlers } = await desk.call(createLeague, {
    name: `${season.teams.length} teams`,
    rules,
    teams: season.teams.map(({ id, name }) => ({
      name,
      bowlers: rosters.get(id).map((it) => ({ ...it, id: undefined })),
    })),
    plan: { firstDate: season.weeks[0].date, weeks: season.weeks.length },
  })
  const sheets = sheetsOf({
    scores: season.scores.map((score) => ({ ...score, bowler: bowlers[score.bowler - 1].id })),
  })
  for (const edits of groupBy(sheets, ({ week }) => week).values()) await desk.call(editLeague, { league, edits })
  await desk.call(editLeague, { league, edits: [{ type: 'publish', published: true }] })
  const pointsIn = ({ teams }) => teams.map(({ team, won, scratchPins }) => [team, won, scratchPins]).join()
  if (pointsIn(await desk.call(getStandings, { league })) !== pointsIn(standings(season)))
    throw new Error('The server and the library disagree')
  const [first] = sheets
  return {
    league,
    edits: [{ ...first, scores: first.scores.map((score) => ({ ...score, kind: 'bowled', pins: 300 })) }],
  }
}
