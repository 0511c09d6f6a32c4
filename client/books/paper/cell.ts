import type { LeagueScore, ScoreKind } from '../../../shared/league/schemas.ts'
import { PERFECT_GAME } from '../../../shared/scoring/format.ts'
import { KIND_MARKS, scoreText } from '../sheets/score-text.ts'

type Written = Pick<LeagueScore, 'kind' | 'pins' | 'framesMissed'>

const KINDS = new Map(Object.entries(KIND_MARKS).map(([kind, mark]) => [mark, kind as ScoreKind]))

export const CELL_HELP = 'a total up to 300, a for absent, v for a vacancy, or one of the other marks below'

/** A game as it is typed: `162`, `a`, `v120`, `p150`, `s171`, or `98m3` with three frames missed. Null if it is none. */
export function parseCell(text: string): Written | null {
  const [, mark = '', digits, missed] = /^([avsp]?) ?(\d{1,3})?(?: ?m([1-9]))?$/.exec(text.trim().toLowerCase()) ?? []
  const kind = missed && !mark ? 'partial' : KINDS.get(mark)
  const pins = digits ? Number(digits) : null
  if (!kind || (pins ?? 0) > PERFECT_GAME) return null
  if (kind === 'absent' || kind === 'vacant') return missed ? null : { kind, pins }
  return pins === null ? null : { kind, pins, ...(missed && { framesMissed: Number(missed) }) }
}

export const makeCell = ({ kind, pins, framesMissed }: Written): string =>
  `${scoreText(kind === 'partial' ? 'bowled' : kind, pins)}${framesMissed ? `m${framesMissed}` : ''}`
