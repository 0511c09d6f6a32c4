import { DONE } from '../../shared/api/endpoint.ts'
import { closeNight, getNight, listNights, sendNight, startScoring } from '../../shared/api/night.ts'
import type { Intent } from '../../shared/lane/commands.ts'
import { hasBegun, hasFinished } from '../../shared/night/progress.ts'
import type { Caller } from '../access/caller.ts'
import { type Route, route } from '../http/route.ts'
import { Refused } from '../refused.ts'
import type { Services } from '../services.ts'
import { followMatches } from './live.ts'
import { floorNow, onFloor, todayAt } from './nights.ts'
import { leaguesOnLanes, type Team, teamsOnLanes } from './on-lanes.ts'
import { readNight, readNights } from './reading.ts'
import { send } from './send.ts'
import { sitOut } from './steward.ts'

/** A team that never came is taken through its games, so that the books have its forfeits. */
function closing(team: Team, unfinished: boolean): Intent[] {
  const forfeits = unfinished ? [] : sitOut(team)
  if (unfinished || forfeits.length > 0 || hasFinished(team) || !hasBegun(team)) return [...forfeits, { type: 'close' }]
  throw new Refused(409, 'UNFINISHED', `${team.title} on lane ${team.lane} has not finished.`)
}

export function feature(services: Services): Route[] {
  const { lanes, jobs } = services
  followMatches(services)

  async function tell(caller: Caller, to: { league: number; match?: number }, intentsFor: (team: Team) => Intent[]) {
    const commands = teamsOnLanes(lanes, to.league)
      .filter(({ match }) => match.id === (to.match ?? match.id))
      .flatMap((team) => intentsFor(team).map((intent) => ({ ...intent, lane: team.lane, party: team.id })))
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
    route(closeNight, (to, { caller }) => tell(caller, to, (team) => closing(team, to.unfinished))),
  ]
}
