import type { Outcome } from '../../api/leagues.ts'
import { effectsOf } from '../effects.ts'
import type { Effect } from '../result-schemas.ts'
import { describeChanges, type Phrase, sayPhrase } from './describe.ts'
import { type KeptLeague, seasonOf } from './league.ts'

const MOST_EFFECTS = 200

/** A change and what followed from it, with bowlers by id alone. */
export interface Recorded {
  phrases: Phrase[]
  effects: Effect[]
  moreEffects: number
}

const isOfBowler = ({ about }: Effect) => about === 'average' || about === 'handicap'

export function recordChange(before: KeptLeague, after: KeptLeague): Recorded {
  const all = effectsOf(seasonOf(before), seasonOf(after))
  const effects = all.slice(0, MOST_EFFECTS).map((effect) => (isOfBowler(effect) ? { ...effect, name: '' } : effect))
  return { phrases: describeChanges(before, after), effects, moreEffects: all.length - effects.length }
}

export const bowlersIn = ({ phrases, effects }: Recorded): number[] => [
  ...phrases.flat().filter((part) => typeof part === 'number'),
  ...effects.filter(isOfBowler).map(({ id }) => id),
]

export const renumbered = (recorded: Recorded, idOf: (bowler: number) => number): Recorded => ({
  ...recorded,
  phrases: recorded.phrases.map((phrase) => phrase.map((part) => (typeof part === 'number' ? idOf(part) : part))),
})

export const outcomeOf = ({ phrases, effects, moreEffects }: Recorded, names: Map<number, string>): Outcome => ({
  lines: phrases.map((phrase) => sayPhrase(phrase, names)),
  effects: effects.map((effect) => (isOfBowler(effect) ? { ...effect, name: names.get(effect.id) ?? '' } : effect)),
  moreEffects,
})
