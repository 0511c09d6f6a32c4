import { plural } from '../../counts.ts'
import { PERFECT_GAME } from '../../scoring/format.ts'
import { placeKey } from '../from-lanes.ts'
import { isUnpaired } from '../position-round.ts'
import { rulesOf } from '../rules.ts'
import type { LeagueScore, Rules } from '../schemas.ts'
import { isPresent } from '../team-game.ts'
import { freezePairs } from './calendar.ts'
import { type Editors, type KeptLeague, missing, refuse, teamName, withFacts } from './league.ts'

const MOST_IN_A_FRAME = PERFECT_GAME / 10

function whyNotAScore(league: KeptLeague, score: LeagueScore, rules: Rules): string | undefined {
  const { kind, pins, bowler, framesMissed = 0 } = score
  if (score.game > rules.gamesPerNight) return `a night has ${plural(rules.gamesPerNight, 'game')}`
  if (kind !== 'pacer' && score.position > rules.teamSize) return `a team has ${plural(rules.teamSize, 'place')}`
  if (bowler !== null && !league.names.has(bowler)) return `there is no bowler ${bowler} on file`
  if (!isPresent(score)) return undefined
  if (bowler === null || pins === null) return 'a game that was bowled needs a bowler and a score'
  if (kind === 'bowled' && framesMissed > 0) return 'a game with missed frames is a partial one'
  if (kind === 'partial' && (framesMissed < 1 || framesMissed > 9)) return 'a partial game misses 1 to 9 frames'
  const bowled = 10 - framesMissed
  return pins > MOST_IN_A_FRAME * bowled ? `${pins} is more than ${plural(bowled, 'frame')} can score` : undefined
}

/** Without what says nothing: a vacancy's bowler, no missed frames, the week's own date. */
function tidy({ framesMissed, bowledOn, ...score }: LeagueScore, date: string | null): LeagueScore {
  return {
    ...score,
    bowler: score.kind === 'vacant' ? null : score.bowler,
    ...(framesMissed && isPresent(score) ? { framesMissed } : {}),
    ...(bowledOn && bowledOn !== date ? { bowledOn } : {}),
  }
}

const saysTheSame = (paper: LeagueScore, lanes: LeagueScore | undefined): boolean =>
  lanes !== undefined &&
  (['bowler', 'kind', 'pins', 'framesMissed'] as const).every((field) => paper[field] === lanes[field]) &&
  (!paper.bowledOn || paper.bowledOn === lanes.bowledOn)

export const paperEditors: Editors<'scores'> = {
  scores(league, { week, team, scores }) {
    const { facts } = league
    const date = facts.weeks.find(({ number }) => number === week)?.date
    if (date === undefined) return missing(`week ${week}`)
    if (!facts.teams.some(({ id }) => id === team)) return missing(`team ${team}`)
    const hasMatch = facts.matches.some((it) => it.week === week && (it.teams.includes(team) || isUnpaired(it)))
    if (!hasMatch && scores.length > 0) return refuse(`${teamName(league, team)} has no match in week ${week}.`)
    const isOwn = (score: LeagueScore) => score.week === week && score.team === team
    const onLanes = new Map(league.onLanes.filter(isOwn).map((score) => [placeKey(score), score]))
    const onPaper = new Map(facts.scores.filter(isOwn).map((score) => [placeKey(score), score]))
    const given = scores.map((score) => ({ ...score, week, team }))
    const rules = rulesOf(facts, week)
    const paper: LeagueScore[] = []
    for (const [index, score] of given.entries()) {
      const earlier = given.slice(0, index).filter(({ game }) => game === score.game)
      const isTwice =
        score.bowler !== null && isPresent(score) && earlier.some((it) => it.bowler === score.bowler && isPresent(it))
      const isHeld = saysTheSame(score, onLanes.get(placeKey(score)))
      const fault =
        (earlier.some((other) => placeKey(other) === placeKey(score)) && 'the place has two scores') ||
        (isTwice && `${league.names.get(score.bowler ?? 0)} is in two places`) ||
        (!isHeld && whyNotAScore(league, score, rules))
      if (fault) return refuse(`${teamName(league, team)}, game ${score.game}, place ${score.position}: ${fault}.`)
      // A score that is entered again as it was keeps its imported balls.
      const [entered, old] = [tidy(score, date), onPaper.get(placeKey(score))]
      const isUnchanged = old && saysTheSame(entered, old) && entered.bowledOn === old.bowledOn
      if (isUnchanged || !isHeld) paper.push(isUnchanged ? old : entered)
    }
    // A position round freezes once bowling starts, which a pre-bowl does not.
    const hasBegun = paper.some(({ bowledOn }) => !date || !bowledOn || bowledOn > date)
    const edited = withFacts(league, { scores: [...facts.scores.filter((score) => !isOwn(score)), ...paper] })
    return edited.ok && hasBegun ? freezePairs(edited.value, week) : edited
  },
}
