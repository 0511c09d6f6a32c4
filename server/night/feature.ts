import { DONE, type InputOf } from '../../shared/api/endpoint.ts'
import { closeNight, getNight, listNights, sendNight, startScoring } from '../../shared/api/night.ts'
import type { Intent } from '../../shared/lane/commands.ts'
import { hasBegun, hasFinished } from '../../shared/night/progress.ts'
import type { Caller } from '../access/caller.ts'
import { type Route, route } from '../http/route.ts'
import { Refused } from '../refused.ts'
import type { Services } from '../services.ts'
import { followMatches } from './live.ts'
import { floorNow, onFloor, todayAt } from './nights.ts'
import { commandsFor, leaguesOnLanes, type Team, teamsOnLanes } from './on-lanes.ts'
import { readNight, readNights } from './reading.ts'
import { send } from './send.ts'
import { sitOut } from './steward.ts'

const unfinished = ({ title, lane }: Team, why: string) =>
  new Refused(409, 'UNFINISHED', `${title} on lane ${lane} ${why}`)

/** A team that is marked absent is taken through its games, so that the books have its forfeits. */
function closing(team: Team, teams: Team[]): Intent[] {
  const forfeits = sitOut(team)
  if (forfeits.length === 0 && !hasFinished(team)) {
    if (hasBegun(team)) throw unfinished(team, 'has not finished.')
    if (teams.some((rival) => rival.match.id === team.match.id && hasBegun(rival))) {
      throw unfinished(team, 'has not bowled. If it forfeits, mark its bowlers absent first.')
    }
  }
  return [...forfeits, { type: 'close' }]
}

export function feature(services: Services): Route[] {
  const { lanes, jobs } = services
  followMatches(services)

  async function tell(
    caller: Caller,
    to: InputOf<typeof startScoring>,
    intentsFor: (team: Team, teams: Team[]) => Intent[],
  ) {
    const teams = teamsOnLanes(lanes, to.league).filter(({ match }) => match.id === (to.match ?? match.id))
    const commands = teams.flatMap((team) => commandsFor(team, intentsFor(team, teams)))
    if (commands.length > 0) await lanes.perform(caller, commands)
    return DONE
  }

  return [
    route(listNights, async () => {
      const nights = await jobs.run(readNights, { ...todayAt(services), inPlay: leaguesOnLanes(lanes) })
      const floor = await floorNow(services)
      return { nights: nights.map((night) => onFloor(night, floor)) }
    }),
    route(getNight, async (asked) =>
      onFloor(await jobs.run(readNight, { ...asked, ...todayAt(services) }), await floorNow(services)),
    ),
    route(sendNight, async (asked, { caller }) => ({ lanes: await send(services, caller, asked) })),
    route(startScoring, (to, { caller }) =>
      tell(caller, to, ({ practice }) => (practice ? [{ type: 'practice', on: false }] : [])),
    ),
    route(closeNight, (to, { caller }) => tell(caller, to, to.unfinished ? () => [{ type: 'close' }] : closing)),
  ]
}
