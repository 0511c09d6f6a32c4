import { isDeepStrictEqual } from 'node:util'
import type { Intent } from '../../shared/lane/commands.ts'
import { isBegun } from '../../shared/lane/game.ts'
import type { Seat } from '../../shared/lane/terms.ts'
import { type MatchNight, seatTerms } from '../../shared/league/live.ts'
import { gamesToSitOut } from '../../shared/night/progress.ts'
import { SERVER } from '../access/caller.ts'
import type { Guard } from '../lanes/judge.ts'
import type { Lanes } from '../lanes/lanes.ts'
import { commandsFor, type Team } from './on-lanes.ts'

function rerated({ id, handicap, league }: Seat, team: Team, night: MatchNight): Intent[] {
  if (!league) return []
  const due = seatTerms(night.parties.get(team.id)?.averages.get(id) ?? null, night.rules)
  const terms = { ...due, league: { ...league, ...due.league } }
  return isDeepStrictEqual(terms, { handicap, league }) ? [] : [{ type: 'setBowler', bowler: id, ...terms }]
}

export const sitOut = (team: Team, upTo?: number): Intent[] =>
  gamesToSitOut(team, upTo).map((after) => ({ type: 'nextGame', after }))

/**
 * Does for a team what nobody at its console can: its seats take the handicaps that the books give, and if the
 * team is not there, it keeps up with its opponent.
 */
export async function steward(lanes: Lanes, team: Team, rival: Team | undefined, night: MatchNight): Promise<void> {
  const rivalsGame = rival && isBegun(rival.current) ? rival.current.number : 0
  const intents = [...team.seats.flatMap((seat) => rerated(seat, team, night)), ...sitOut(team, rivalsGame)]
  if (intents.length > 0) await lanes.perform(SERVER, commandsFor(team, intents))
}

/** A handicap typed in on the lane would show totals that the books do not have. */
export const handicapsFromTheBooks: Guard = ({ fact }, caller, party) => {
  if (fact.type !== 'reseated' || fact.cause !== 'setBowler' || caller === SERVER || !party?.match) return undefined
  const seat = party.seats.find(({ id }) => id === fact.bowler)
  if (!seat?.league || seat.handicap === fact.seat.handicap) return undefined
  return {
    code: 'NOT_POSSIBLE',
    message: `In a match the handicap comes from the league. To change it, set ${seat.name}'s average there.`,
  }
}
