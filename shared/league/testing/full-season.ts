import { groupBy, upTo } from '../../lists.ts'
import { planSchema } from '../edit-schemas.ts'
import { emptySeason } from '../roll-over.ts'
import { amend, DEFAULT_RULES } from '../rules.ts'
import { drawSchedule } from '../schedule.ts'

/** A scheduled season with every place filled. `scoreFor` gives each score's kind and pins, or nothing for none. */
export function fullSeason({ teams, weeks, rules: patch }, scoreFor) {
  const rules = amend(DEFAULT_RULES, patch)
  const drawn = drawSchedule(upTo(teams), planSchema.parse({ firstDate: '2026-09-08', weeks }))
  const bowlers = upTo(teams * rules.teamSize).map((id) => ({
    id,
    name: `Bowler ${id}`,
    team: Math.ceil(id / rules.teamSize),
    ...(id % 3 > 0 && { enteringAverage: 120 + ((id * 37) % 110) }),
  }))
  const places = bowlers.map(({ id, team }) => ({ team, bowler: id, position: ((id - 1) % rules.teamSize) + 1 }))
  const slots = upTo(weeks).flatMap((week) =>
    places.flatMap((place) => upTo(rules.gamesPerNight).map((game) => ({ week, game, ...place }))),
  )
  return {
    ...emptySeason(rules),
    teams: upTo(teams).map((id) => ({ id, name: `Team ${id}` })),
    bowlers,
    weeks: drawn.weeks,
    matches: drawn.matches.map((match, index) => ({ id: index + 1, ...match })),
    scores: slots.flatMap((slot, index) => {
      const score = scoreFor(index)
      return score ? { ...slot, ...score } : []
    }),
  }
}

/** The edits that enter a season's scores, a team's night at a time. */
export const sheetsOf = (whole) =>
  [...groupBy(whole.scores, ({ week, team }) => `${week} ${team}`).values()].map((own) => ({
    type: 'scores',
    week: own[0].week,
    team: own[0].team,
    scores: own,
  }))
