import { plural } from '../../counts.ts'
import { groupBy } from '../../lists.ts'
import { paperOverLanes, placeKey } from '../from-lanes.ts'
import { isUnpaired } from '../position-round.ts'
import { rulesOf } from '../rules.ts'
import type { Fixture, LeagueScore, Member, Rules, Ruling, Team, Week } from '../schemas.ts'
import { type KeptLeague, teamName } from './league.ts'

/** Text and bowlers' ids. The record holds no names, so that a bowler can be merged or forgotten. */
export type Phrase = (string | number)[]

/** A fact in words: what it is about, and what it says. */
type Statement = [key: string | number, subject: Phrase, says: Phrase]

/** More changes of one kind than this are counted, not listed. */
const MOST_LISTED = 60

const list = (...parts: (string | false | undefined)[]) => parts.filter(Boolean).join(', ')

function ruleStatements(rules: Rules): [string, string][] {
  const { handicap, points, prizeMinimum, ...flat } = rules
  const group = (name: string, values: object) =>
    Object.entries(values).map(([key, value]) => [`${name}.${key}`, value])
  const all = [...group('handicap', handicap), ...group('points', points), ...Object.entries(flat)]
  return [...all, ['prizeMinimum', `${Math.round(prizeMinimum * 100)}%`]].map(([key, value]) => [
    key,
    `${value ?? 'none'}`,
  ])
}

function rulesIn({ facts }: KeptLeague): Statement[] {
  const opening = ruleStatements(facts.rules).map(([key, value]): Statement => [key, [`Rule ${key}`], [value]])
  const later = facts.ruleChanges.flatMap(({ week }) => {
    const before = new Map(ruleStatements(rulesOf(facts, week - 1)))
    return ruleStatements(rulesOf(facts, week))
      .filter(([key, value]) => before.get(key) !== value)
      .map(([key, value]): Statement => [`${week} ${key}`, [`Rule ${key} from week ${week}`], [value]])
  })
  return [...opening, ...later]
}

const pointsIn = ({ won, lost, unearned }: Pick<NonNullable<Team['carried']>, 'won' | 'lost' | 'unearned'>) =>
  `${won} won, ${lost} lost, ${unearned} unearned`

function teamStatement({ id, name, withdrawnFrom, carried }: Team): Statement {
  const brought =
    carried && `carrying ${pointsIn(carried)}, ${carried.scratchPins} pins, ${carried.handicapPins} with handicap`
  return [id, ['Team'], [list(name, withdrawnFrom !== undefined && `withdrawn from week ${withdrawnFrom}`, brought)]]
}

function memberStatements(league: KeptLeague, [team, members]: [number | null, Member[]]): Statement[] {
  return members.map(({ id, enteringAverage, division, carried }, index) => {
    const says = list(
      team === null ? 'substitute' : `${teamName(league, team)} (place ${index + 1})`,
      enteringAverage !== undefined && `entering average ${enteringAverage}`,
      division && `division ${division}`,
      carried && `carrying ${plural(carried.pins, 'pin')} in ${plural(carried.games, 'game')}`,
      carried?.highGame !== undefined && `high game ${carried.highGame}`,
      carried?.highSeries !== undefined && `high series ${carried.highSeries}`,
    )
    return [id, [id], [says]]
  })
}

const weekStatement = ({ number, date, positionRound, restartsPoints }: Week): Statement => [
  number,
  [`Week ${number}`],
  [list(date ?? 'no date', positionRound && 'position round', restartsPoints && 'points restart')],
]

function matchStatement(league: KeptLeague, match: Fixture): Statement {
  const teams = isUnpaired(match) ? 'by position' : match.teams.map((team) => teamName(league, team)).join(' against ')
  const says = list(teams, match.lane !== null && `lane ${match.lane}`, match.postponed && 'postponed')
  return [`${match.week} ${match.id}`, [`Week ${match.week} match`], [says]]
}

function scoreStatement(league: KeptLeague, score: LeagueScore): Statement {
  const { week, team, game, position, bowler, kind, pins, framesMissed, bowledOn, unfinished } = score
  const says = list(
    pins !== null && `${pins}`,
    kind !== 'bowled' && kind,
    framesMissed !== undefined && `${plural(framesMissed, 'frame')} missed`,
    bowledOn && `bowled on ${bowledOn}`,
    unfinished && 'unfinished',
  )
  const subject = `Week ${week}, ${teamName(league, team)}, game ${game}, place ${position}`
  return [placeKey(score), [subject], bowler === null ? [says] : [bowler, ` ${says}`]]
}

function rulingStatement(league: KeptLeague, ruling: Ruling, key: string): Statement {
  const reason = ruling.reason && ` (${ruling.reason})`
  if (ruling.type === 'points')
    return [key, [`Ruling for ${teamName(league, ruling.team)} in week ${ruling.week}`], [pointsIn(ruling) + reason]]
  const weeks = `from week ${ruling.week}${ruling.lastWeek ? ` to week ${ruling.lastWeek}` : ''}`
  return [key, ['Ruling for ', ruling.bowler], [`an average of ${ruling.average} ${weeks}${reason}`]]
}

/** The same ruling can be made again, to overrule one made in between. */
const rulingStatements = (league: KeptLeague, rulings: Ruling[]): Statement[] =>
  [...groupBy(rulings, (ruling) => JSON.stringify(ruling))].flatMap(([text, same]) =>
    same.map((ruling, nth) => rulingStatement(league, ruling, `${nth} ${text}`)),
  )

const headStatements = ({ name, seasonName, closed, published }: KeptLeague): Statement[] => [
  ['name', ['League'], [`${name}, ${seasonName}`]],
  ['closed', ['Season'], [closed ? 'closed' : 'open']],
  ['published', ['Read-only page'], [published ? 'published' : 'private']],
]

function differences(noun: string, before: Statement[], after: Statement[]): Phrase[] {
  const was = new Map(before.map(([key, , says]) => [key, says]))
  const kept = new Set(after.map(([key]) => key))
  const changed = after.flatMap(([key, subject, says]): Phrase[] => {
    const old = was.get(key)
    if (old?.join() === says.join()) return []
    return [old ? [...subject, ': ', ...says, '; was ', ...old] : [...subject, ': ', ...says]]
  })
  const gone = before
    .filter(([key]) => !kept.has(key))
    .map(([, subject, says]) => [...subject, ': removed; was ', ...says])
  // What was overwritten is what a record is for, so it is never cut short.
  const fresh = changed.filter((phrase) => !phrase.includes('; was '))
  if (fresh.length <= MOST_LISTED) return [...changed, ...gone]
  return [[`${noun}: ${fresh.length} added`], ...changed.filter((phrase) => phrase.includes('; was ')), ...gone]
}

/** What differs between two versions of a league's facts, in words. */
export function describeChanges(before: KeptLeague, after: KeptLeague): Phrase[] {
  const compare = (noun: string, of: (league: KeptLeague) => Statement[]) => differences(noun, of(before), of(after))
  const everyScore = ({ facts, onLanes }: KeptLeague) => new Set([...facts.scores, ...onLanes])
  const [old, now] = [everyScore(before), everyScore(after)]
  const touched = new Set([...old, ...now].filter((it) => old.has(it) !== now.has(it)).map(({ week }) => week))
  const inTouchedWeek = (score: LeagueScore) => touched.has(score.week)
  const scoresIn = (it: KeptLeague) =>
    paperOverLanes(it.facts.scores.filter(inTouchedWeek), it.onLanes.filter(inTouchedWeek))
  // Both sides use today's team names, so that renaming a team is one change.
  const named = { ...after, facts: { ...after.facts, teams: [...after.facts.teams, ...before.facts.teams] } }
  const matches = compare('Matches', ({ facts }) => facts.matches.map((match) => matchStatement(named, match)))
  return [
    ...compare('League', headStatements),
    ...compare('Rules', rulesIn),
    ...compare('Teams', ({ facts }) => facts.teams.map(teamStatement)),
    ...compare('Bowlers', ({ facts }) =>
      [...groupBy(facts.bowlers, (it) => it.team)].flatMap((it) => memberStatements(named, it)),
    ),
    ...compare('Weeks', ({ facts }) => facts.weeks.map(weekStatement)),
    ...(matches.length > MOST_LISTED ? [['The schedule was drawn anew']] : matches),
    ...compare('Scores', (league) => scoresIn(league).map((score) => scoreStatement(named, score))),
    ...compare('Rulings', ({ facts }) => rulingStatements(named, facts.rulings)),
  ]
}

export const sayPhrase = (phrase: Phrase, names: Map<number, string>): string =>
  phrase.map((part) => (typeof part === 'number' ? (names.get(part) ?? '') : part)).join('')
