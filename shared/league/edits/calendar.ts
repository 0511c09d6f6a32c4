import { MAX_LANES } from '../../lane/limits.ts'
import { pairOf } from '../../lane/rotation.ts'
import { ok } from '../../result.ts'
import { shiftDay } from '../../time.ts'
import { isBowling } from '../books.ts'
import { MAX_WEEKS } from '../limits.ts'
import { isUnpaired, pairWeek } from '../position-round.ts'
import { drawSchedule, rhythmOf } from '../schedule.ts'
import type { Fixture, Week } from '../schemas.ts'
import {
  anyScore,
  type Edited,
  type Editors,
  type KeptLeague,
  missing,
  numberMatches,
  refuse,
  seasonOf,
  teamName,
  withFacts,
} from './league.ts'

const weekOf = ({ facts }: KeptLeague, number: number) => facts.weeks.find((week) => week.number === number)

const hasBegun = (league: KeptLeague, week: number): boolean =>
  anyScore(league, (score) => score.week === week) ||
  league.facts.matches.some((match) => match.week === week && match.inPlay) ||
  league.facts.rulings.some((ruling) => ruling.type === 'points' && ruling.week === week)

/** The lanes' games name their match and team, so a match bowled there keeps both. */
const isOnLanes = ({ onLanes }: KeptLeague, match: Fixture): boolean =>
  match.inPlay === true || onLanes.some(({ week, team }) => week === match.week && match.teams.includes(team))

const inOrder = (weeks: Week[]) => weeks.sort((a, b) => a.number - b.number)

/** Writes down a position round's pairs, so that they no longer follow the standings. */
export function freezePairs(league: KeptLeague, week: number): Edited {
  const { matches } = league.facts
  if (!matches.some((match) => match.week === week && isUnpaired(match))) return ok(league)
  const paired = pairWeek(seasonOf(league), week).filter((match) => match.week === week)
  return withFacts(league, { matches: [...matches.filter((match) => match.week !== week), ...paired] })
}

function whyNotAWeek(league: KeptLeague, matches: readonly Pick<Fixture, 'lane' | 'teams'>[]): string | undefined {
  const teams = matches.flatMap((match) => match.teams).filter((team) => team !== null)
  const twice = teams.find((team, index) => teams.indexOf(team) < index)
  if (twice) return `${teamName(league, twice)} would bowl twice that week.`
  const unknown = teams.find((team) => !league.facts.teams.some(({ id }) => id === team))
  if (unknown) return `This league has no team ${unknown}.`
  const pairs = matches.flatMap(({ lane }) => (lane ? pairOf(lane)[0] : []))
  const shared = pairs.find((pair, index) => pairs.indexOf(pair) < index)
  return shared ? `Two matches would be on lanes ${shared}-${shared + 1}.` : undefined
}

type CalendarEdit = 'schedule' | 'week' | 'skipDate' | 'removeWeek' | 'matches' | 'pair' | 'postpone'

export const calendarEditors: Editors<CalendarEdit> = {
  schedule(league, { plan }) {
    const { facts } = league
    const begun = facts.weeks.findLast(({ number }) => number >= plan.firstWeek && hasBegun(league, number))
    if (begun)
      return refuse(`Week ${begun.number} has begun. Draw the schedule from week ${begun.number + 1}.`, 'HAS_SCORES')
    if (plan.firstWeek + plan.weeks - 1 > MAX_WEEKS) return refuse(`A season has at most ${MAX_WEEKS} weeks.`)
    const teams = facts.teams.filter((team) => isBowling(team, plan.firstWeek)).map(({ id }) => id)
    if (plan.firstLane + teams.length - 1 > MAX_LANES) return refuse(`The matches would run past lane ${MAX_LANES}.`)
    const kept = facts.weeks.filter(({ number }) => number < plan.firstWeek)
    const later = kept.find(({ date }) => date && date >= plan.firstDate)
    if (later) return refuse(`Week ${plan.firstWeek} must come after week ${later.number}, which is on ${later.date}.`)
    const drawn = drawSchedule(teams, plan, plan.firstWeek - 1 - kept.filter((week) => week.positionRound).length)
    const matches = [...facts.matches.filter(({ week }) => week < plan.firstWeek), ...drawn.matches]
    return withFacts(league, { weeks: [...kept, ...drawn.weeks], matches: numberMatches(league.id, matches) })
  },

  week(league, { week }) {
    const { weeks, matches } = league.facts
    const isNowByPosition = week.positionRound && !weekOf(league, week.number)?.positionRound
    if (isNowByPosition && hasBegun(league, week.number))
      return refuse(`Week ${week.number} has begun, so it cannot become a position round.`, 'HAS_SCORES')
    const unpair = (match: Fixture): Fixture => (match.week === week.number ? { ...match, teams: [null, null] } : match)
    const edited = withFacts(league, {
      weeks: inOrder([...weeks.filter(({ number }) => number !== week.number), week]),
      matches: isNowByPosition ? matches.map(unpair) : matches,
    })
    return edited.ok && !week.positionRound ? freezePairs(edited.value, week.number) : edited
  },

  skipDate(league, { week }) {
    if (!weekOf(league, week)?.date) return missing(`date for week ${week}`)
    const dated = league.facts.weeks.flatMap(({ number, date }) => (date ? { number, date } : []))
    const usualGap = rhythmOf(dated.map(({ date }) => date))
    const weeks = league.facts.weeks.map((it) => {
      if (it.number < week || !it.date) return it
      return { ...it, date: dated.find(({ number }) => number > it.number)?.date ?? shiftDay(it.date, usualGap) }
    })
    return withFacts(league, { weeks })
  },

  removeWeek(league, { week }) {
    if (!weekOf(league, week)) return missing(`week ${week}`)
    if (hasBegun(league, week)) return refuse(`Week ${week} has begun, so it cannot be removed.`, 'HAS_SCORES')
    return withFacts(league, {
      weeks: league.facts.weeks.filter(({ number }) => number !== week),
      matches: league.facts.matches.filter((match) => match.week !== week),
    })
  },

  matches(league, { week, matches }) {
    if (!weekOf(league, week)) return missing(`week ${week}`)
    const fault = whyNotAWeek(league, matches)
    if (fault) return refuse(fault)
    const old = league.facts.matches.filter((match) => match.week === week)
    const sameTeams = (a: Fixture['teams'], b: Fixture['teams']) => a.toSorted().join() === b.toSorted().join()
    const unclaimed = new Set(old)
    const next = matches.map(({ id, lane, teams }) => {
      const same = [...unclaimed].find(
        (match) => sameTeams(match.teams, teams) && (!isUnpaired(match) || match.id === id),
      )
      if (same) unclaimed.delete(same)
      return { ...same, week, lane, teams }
    })
    const bowled = [...unclaimed].find((match) => isOnLanes(league, match))
    if (bowled) {
      const title = bowled.teams.map((team) => teamName(league, team)).join(' against ')
      return refuse(`${title} has gone to the lanes, so those teams must stay together.`, 'HAS_SCORES')
    }
    const others = league.facts.matches.filter((match) => match.week !== week)
    return withFacts(league, { matches: numberMatches(league.id, [...others, ...next]) })
  },

  pair: (league, { week }) => (weekOf(league, week) ? freezePairs(league, week) : missing(`week ${week}`)),

  postpone(league, { match, postponed }) {
    const { matches } = league.facts
    if (!matches.some(({ id }) => id === match)) return missing(`match ${match}`)
    return withFacts(league, { matches: matches.map((it) => (it.id === match ? { ...it, postponed } : it)) })
  },
}
