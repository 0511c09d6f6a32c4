import type { Lineup, NightTeam } from '../../shared/api/night.ts'
import type { Entrant, Intent } from '../../shared/lane/commands.ts'
import { MAX_BOWLERS } from '../../shared/lane/limits.ts'
import { seatTerms } from '../../shared/league/live.ts'
import { openPlaces } from '../../shared/night/lineup.ts'
import { Refused } from '../refused.ts'
import type { NightInBooks } from './reading.ts'

export const cannotSend = (message: string) => new Refused(409, 'CANNOT_SEND', message)

/** One team on its way to a lane. */
export interface Sending {
  match: number
  team: NightTeam
  lane: number
  /** As the desk gave it, if it did. */
  lineup: Lineup | undefined
}

export const lineupFor = ({ team, lineup }: Sending): Lineup =>
  (lineup ?? openPlaces(team.lineup)).toSorted((a, b) => a.position - b.position)

function checkPlaces(lineup: Lineup, team: NightTeam): void {
  if (lineup.length === 0) throw cannotSend(`${team.name} has no games left to bowl.`)
  lineup.forEach(({ position }, index) => {
    const status = team.lineup[position - 1]?.status
    if (!status) throw cannotSend(`A team has ${team.lineup.length} places, so there is no place ${position}.`)
    if (status === 'scored') throw cannotSend(`Place ${position} of ${team.name} has its scores already.`)
    if (position === lineup[index - 1]?.position) throw cannotSend(`Place ${position} of ${team.name} is given twice.`)
  })
}

/** The command that puts a team on its lane. Its reserves and the league's substitutes sit on its bench. */
export function openingFor(sending: Sending, night: NightInBooks, practice: boolean): Intent {
  const { match, team } = sending
  if (team.resumes && !sending.lineup) return { type: 'reopen', closed: team.resumes }
  const { rules, averages } = night
  const lineup = lineupFor(sending)
  checkPlaces(lineup, team)
  const seated = (id: number): Entrant => ({ id, ...seatTerms(averages.get(id) ?? null, rules) })
  const { handicap, league } = seatTerms(null, rules)
  const vacancy: Entrant = { name: 'Vacancy', away: 'vacant', handicap, league: { ...league, unfilled: true } }
  const placed = [...lineup, ...team.lineup.filter(({ status }) => status === 'scored')].map(({ bowler }) => bowler)
  const bench = [team.id, null]
    .flatMap((id) => night.bowlers.filter((bowler) => bowler.team === id && !placed.includes(bowler.id)))
    .slice(0, MAX_BOWLERS)
  const places = lineup.length < rules.teamSize ? lineup.map(({ position }) => position) : undefined
  return {
    type: 'open',
    title: team.name,
    match: { id: match, team: team.id, ...(places && { places }) },
    bowlers: lineup.map(({ bowler, absent }) =>
      bowler === null ? vacancy : { ...seated(bowler), ...(absent && { away: 'absent' }) },
    ),
    bench: bench.map(({ id }) => seated(id)),
    games: rules.gamesPerNight,
    practice,
  }
}
