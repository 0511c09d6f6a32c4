import { ok } from '../../result.ts'
import { isBowling } from '../books.ts'
import { MAX_RULINGS } from '../limits.ts'
import { amend, rulesOf } from '../rules.ts'
import type { RuleChange, Rules, RulesPatch, Season } from '../schemas.ts'
import { freezePairs } from './calendar.ts'
import { anyScore, type Editors, missing, refuse, teamName, withFacts } from './league.ts'

const differing = <Values extends object>(before: Values, after: Values): Partial<Values> =>
  Object.fromEntries(
    Object.entries(after).filter(([key, value]) => value !== before[key as keyof Values]),
  ) as Partial<Values>

/** The patch that turns one set of rules into another. */
export function ruleDifference(before: Rules, after: Rules): RulesPatch {
  const { handicap: _handicap, points: _points, ...flat } = differing(before, after)
  const groups = {
    handicap: differing(before.handicap, after.handicap),
    points: differing(before.points, after.points),
  }
  return { ...flat, ...Object.fromEntries(Object.entries(groups).filter(([, group]) => Object.keys(group).length > 0)) }
}

/** A rule set from a week holds to the end of the season, over any later change of the same rule. */
function changeRules(facts: Season, week: number, patch: RulesPatch): Partial<Season> {
  const firstWeek = facts.weeks[0]?.number ?? 1
  const rulesIn = (number: number) => (number < week ? rulesOf(facts, number) : amend(rulesOf(facts, number), patch))
  const weeks = [...new Set([week, ...facts.ruleChanges.map((change) => change.week)])].sort((a, b) => a - b)
  const ruleChanges = weeks
    .filter((number) => number > firstWeek)
    .map((number): RuleChange => ({ week: number, rules: ruleDifference(rulesIn(number - 1), rulesIn(number)) }))
    .filter((change) => Object.keys(change.rules).length > 0)
  return { rules: rulesIn(firstWeek), ruleChanges }
}

export const rulingEditors: Editors<'rules' | 'dropRuleChange' | 'ruling' | 'withdrawRuling'> = {
  rules: (league, { week, rules }) => withFacts(league, changeRules(league.facts, week, rules)),

  dropRuleChange(league, { week }) {
    const { ruleChanges } = league.facts
    if (!ruleChanges.some((change) => change.week === week)) return missing(`rule change in week ${week}`)
    return withFacts(league, { ruleChanges: ruleChanges.filter((change) => change.week !== week) })
  },

  ruling(before, { ruling }) {
    const paired = ruling.type === 'points' ? freezePairs(before, ruling.week) : ok(before)
    if (!paired.ok) return paired
    const league = paired.value
    const { teams, bowlers, matches, rulings } = league.facts
    if (rulings.length >= MAX_RULINGS) return refuse(`A season has at most ${MAX_RULINGS} rulings.`)
    if (ruling.type === 'points') {
      const team = teams.find(({ id }) => id === ruling.team)
      if (!team) return missing(`team ${ruling.team}`)
      const hasMatch = matches.some((match) => match.week === ruling.week && match.teams.includes(team.id))
      if (!hasMatch || !isBowling(team, ruling.week))
        return refuse(`${teamName(league, ruling.team)} has no match in week ${ruling.week}.`)
    } else {
      const isKnown =
        bowlers.some(({ id }) => id === ruling.bowler) || anyScore(league, (it) => it.bowler === ruling.bowler)
      if (!isKnown) return missing(`bowler ${ruling.bowler}`)
      if ((ruling.lastWeek ?? ruling.week) < ruling.week) return refuse('A ruling cannot end before it begins.')
    }
    return withFacts(league, { rulings: [...rulings, ruling] })
  },

  withdrawRuling(league, { index }) {
    const { rulings } = league.facts
    return rulings[index] ? withFacts(league, { rulings: rulings.toSpliced(index, 1) }) : missing('such ruling')
  },
}
