import type { Outcome } from '../../../shared/api/leagues.ts'
import { explainEffect } from '../../../shared/league/explain.ts'
import { Steps } from '../arithmetic.tsx'

/** The figures that a change moves. */
export const Effects = ({ effects, moreEffects }: Outcome) => (
  <Steps lines={[...effects.map(explainEffect), ...(moreEffects > 0 ? [`And ${moreEffects} more`] : [])]} />
)
