import type { InputOf } from '../../shared/api/endpoint.ts'
import type { MatchOrder, NightMatch, sendNight } from '../../shared/api/night.ts'
import { lanesTitle } from '../../shared/lane/pages.ts'
import { pairMate, pairOf } from '../../shared/lane/rotation.ts'
import { type Availability, goesTonight, laneInPlay, placeMatches, troubleAt } from '../../shared/night/pairs.ts'
import type { Caller } from '../access/caller.ts'
import { notFound } from '../refused.ts'
import type { Services } from '../services.ts'
import { floorNow, todayAt } from './nights.ts'
import { teamsOnLanes } from './on-lanes.ts'
import { cannotSend, lineupFor, openingFor, type Sending } from './openings.ts'
import { type NightInBooks, readNight } from './reading.ts'

const titleOf = ({ teams }: NightMatch): string => teams.map(({ name }) => name).join(' against ')

function sendingsOf(order: MatchOrder, match: NightMatch, floor: Availability): Sending[] {
  const lane = laneInPlay(match) ?? order.lane ?? match.lane
  const trouble = troubleAt(floor, lane, match)
  if (trouble || lane === null) {
    const offer = match.offer ? ` ${lanesTitle(pairOf(match.offer))} are free.` : ''
    throw cannotSend(`${titleOf(match)} cannot start. ${trouble}${offer}`)
  }
  const due = match.teams.filter((team) => team.due).map(({ id }) => ({ team: id, lineup: undefined }))
  const orders = order.teams ?? due
  if (orders.length === 0) throw cannotSend(`${titleOf(match)} is on the lanes already, or has been bowled.`)
  return orders.map(({ team: id, lineup }) => {
    const team = match.teams.find((playing) => playing.id === id)
    if (!team) throw notFound(`team ${id} in that match`)
    if (team.party) throw cannotSend(`${team.name} is on lane ${team.party.lane} already.`)
    return { match: match.id, team, lineup, lane: team === match.teams[0] ? lane : pairMate(lane) }
  })
}

function checkBowlers(sendings: Sending[], night: NightInBooks, { lanes }: Services): void {
  const seats = teamsOnLanes(lanes).flatMap((team) => team.seats.filter(({ away }) => !away))
  const bowling = new Set(seats.map(({ id }) => id))
  for (const { bowler, absent } of sendings.flatMap(lineupFor)) {
    if (bowler === null || absent) continue
    const name = [...night.bowlers, ...seats].find(({ id }) => id === bowler)?.name ?? `Bowler ${bowler}`
    if (bowling.has(bowler)) throw cannotSend(`${name} cannot bowl in two places at once.`)
    bowling.add(bowler)
  }
}

/** Opens the lanes of a night in one commit, and gives their numbers. */
export async function send(services: Services, caller: Caller, asked: InputOf<typeof sendNight>): Promise<number[]> {
  const { league, week } = asked
  const night = await services.jobs.run(readNight, { league, week, ...todayAt(services) })
  if (night.closed) throw cannotSend('This season is closed. Reopen it first.')
  const floor = await floorNow(services)
  const matches = placeMatches(night.matches, floor)
  const orders = asked.matches ?? matches.filter(goesTonight).map(({ id }) => ({ match: id }))
  if (orders.length === 0) throw cannotSend(`No match of week ${week} is waiting to be bowled.`)
  const sendings = orders.flatMap((order) => {
    const match = matches.find(({ id }) => id === order.match)
    if (!match) throw notFound(`match ${order.match} in week ${week}`)
    return sendingsOf(order, match, floor)
  })
  const rivalFor = ({ match, lane }: Sending) =>
    sendings.find((it) => it.match !== match && pairOf(it.lane).includes(lane))
  const shared = sendings.find(rivalFor)
  if (shared) throw cannotSend(`${lanesTitle(pairOf(shared.lane))} are given to two matches.`)
  checkBowlers(sendings, night, services)
  const intents = sendings.map((sending) => ({ ...openingFor(sending, night, asked.practice), lane: sending.lane }))
  if (night.tentative) {
    // A position round is frozen only once nothing else stands in the way, and then read again as it was frozen.
    await services.leagues.edit(caller, { league, edits: [{ type: 'pair', week }], reason: 'Sent to the lanes' })
    return send(services, caller, asked)
  }
  await services.lanes.perform(caller, intents)
  return intents.map(({ lane }) => lane).sort((a, b) => a - b)
}
