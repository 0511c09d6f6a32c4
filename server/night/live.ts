import pLimit from 'p-limit'
import { type MatchPoints, matchPointsTopic } from '../../shared/api/match-points.ts'
import { nightsTopic } from '../../shared/api/night.ts'
import type { Fact } from '../../shared/lane/events.ts'
import { lineOf } from '../../shared/lane/game.ts'
import { isComplete } from '../../shared/lane/line.ts'
import { leagueOfMatch } from '../../shared/league/edits/league.ts'
import { liveMatch } from '../../shared/league/live.ts'
import { pointsOf } from '../../shared/night/points.ts'
import { asRefusal } from '../refused.ts'
import type { Services } from '../services.ts'
import { keepMatchesInPlay } from './in-play.ts'
import { isTeam, leaguesOnLanes, type Team, teamsOnLanes } from './on-lanes.ts'
import { handicapsFromTheBooks, steward } from './steward.ts'

/** Any ball of the game in play but its first and a bowler's last, at which the books gain a score. */
function isOrdinaryBall({ current }: Team, fact: Fact): boolean {
  if (fact.type !== 'rolled' || fact.game !== current.number || current.steps.length === 1) return false
  const line = lineOf(current, fact.bowler)
  return line !== undefined && !isComplete(line)
}

/** Keeps the overheads' points and the lanes' handicaps in step with the books. */
export function followMatches(services: Services): void {
  const { lanes, topics, log, onStop } = services
  const inPlay = keepMatchesInPlay(services)
  const teamsIn = (match: number) => teamsOnLanes(lanes).filter((team) => team.match.id === match)
  const oneAtATime = pLimit(1)
  let changes = 0
  let isStopping = false

  async function points(match: number): Promise<MatchPoints | null> {
    if (teamsIn(match).length === 0) return null
    const night = (await inPlay.of(leagueOfMatch(match))).get(match)
    return night ? pointsOf(liveMatch(night, teamsIn(match)), night.rules, night.titles) : null
  }

  const publishPoints = topics.serve(matchPointsTopic, points)
  const publishNights = topics.serve(nightsTopic, () => ({ changes }))

  async function tend(league: number): Promise<void> {
    const matches = await inPlay.of(league)
    const teams = teamsOnLanes(lanes, league)
    const tending = teams.map((team) => {
      const night = matches.get(team.match.id)
      const rival = teams.find((other) => other !== team && other.match.id === team.match.id)
      return night && steward(lanes, team, rival, night)
    })
    await Promise.all(tending)
  }

  function booksChanged(league?: number): void {
    inPlay.changed(league)
    changes++
    publishNights()
    publishPoints()
    for (const id of leaguesOnLanes(lanes)) {
      if (id === (league ?? id)) oneAtATime(tend, id).catch((error) => isStopping || asRefusal(error, log))
    }
  }

  lanes.guard(handicapsFromTheBooks)
  lanes.onParty(({ party, event }) => {
    if (!isTeam(party)) return
    if (isOrdinaryBall(party, event.fact)) publishPoints(party.match.id)
    else booksChanged(leagueOfMatch(party.match.id))
  })
  lanes.onReload(() => booksChanged())
  services.leagues.onChange(booksChanged)
  onStop(() => (isStopping = true))
  booksChanged()
}
