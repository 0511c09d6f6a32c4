import { getAlley } from '../../../shared/api/alley.ts'
import { getStandings } from '../../../shared/api/league-reports.ts'
import { createLeague, editLeague, getLeague } from '../../../shared/api/leagues.ts'
import { businessDay } from '../../../shared/floor/day.ts'

const TEAMS = { Splits: ['Ann', 'Bo'], Turkeys: ['Cy', 'Di'], Sleepers: ['Ed', 'Flo'], Washouts: ['Gus', 'Hal'] }

/** Four teams of two with entering averages of 150, one game a night, from tonight on. Teams' ids are 1 to 4. */
export async function startLeague({ desk }, { plan = {}, ...input } = {}) {
  const today = businessDay(Date.now(), await desk.call(getAlley))
  const created = await desk.call(createLeague, {
    name: 'Tuesday Doubles',
    rules: { teamSize: 2, gamesPerNight: 1 },
    teams: Object.entries(TEAMS).map(([name, bowlers]) => ({
      name,
      bowlers: bowlers.map((bowler) => ({ name: bowler, enteringAverage: 150 })),
    })),
    plan: { firstDate: today, weeks: 4, ...plan },
    ...input,
  })
  const league = created.id
  const roster = (team) => created.bowlers.filter((bowler) => bowler.team === team)
  return {
    ...created,
    league,
    roster,
    idOf: (name) => created.bowlers.find((bowler) => bowler.name === name).id,
    read: () => desk.call(getLeague, { league }),
    edit: (...edits) => desk.call(editLeague, { league, edits }),
    standings: (options = {}) => desk.call(getStandings, { league, ...options }),
    won: async (team, options = {}) =>
      (await desk.call(getStandings, { league, ...options })).teams.find(({ id }) => id === team).won,
    /** The edit that enters a team's game. */
    paper: (week, team, ...pins) => ({
      type: 'scores',
      week,
      team,
      scores: roster(team).map(({ id }, at) => ({
        game: 1,
        position: at + 1,
        bowler: id,
        kind: 'bowled',
        pins: pins[at],
      })),
    }),
    /** Opens a match's pair of lanes, and gives the two parties. */
    async toLanes(match) {
      const terms = { handicap: 63, league: { absentScore: 140, vacancy: { score: 120, handicap: 90 } } }
      const parties = []
      for (const [side, team] of match.teams.entries()) {
        const bowlers = roster(team).map(({ id }) => ({ id, ...terms }))
        await desk.command(match.lane + side, { type: 'open', bowlers, match: { id: match.id, team } })
        parties.push((await desk.view(match.lane + side)).party)
      }
      return parties
    },
  }
}
