import type { ScoreKind } from '../../../shared/league/schemas.ts'

export const KIND_MARKS: Record<ScoreKind, string> = {
  bowled: '',
  absent: 'a',
  vacant: 'v',
  partial: 'm',
  shared: 's',
  pacer: 'p',
}

export const SCORE_LEGEND = 'a: absent. v: vacancy. m: missed frames. s: shared with a substitute. p: pacer.'

export const scoreText = (kind: ScoreKind, pins: number | null): string => `${KIND_MARKS[kind]}${pins ?? ''}`
