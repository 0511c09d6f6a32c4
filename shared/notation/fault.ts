export type NotationCode =
  | 'TOO_MANY_PINS'
  | 'SPARE_ON_FRESH_RACK'
  | 'STRIKE_MID_RACK'
  | 'EXTRA_ROLLS'
  | 'BAD_FRAME'
  | 'UNKNOWN_SYMBOL'
  | 'AMBIGUOUS_NOTATION'
  | 'TOO_LONG'

export interface NotationFault {
  code: NotationCode
  message: string
  /** Where the culprit starts, in characters from 0, and how many it covers. */
  position: number
  length: number
  /** With EXTRA_ROLLS, how many balls come after the end of the game. */
  surplus?: number
}

export interface Span {
  start: number
  end: number
}

export const faultAt = ({ start, end }: Span, code: NotationCode, message: string): NotationFault => ({
  code,
  message,
  position: start,
  length: end - start,
})

const QUOTED_LENGTH = 12

/** A part of the text, short enough for a message, with whatever cannot be seen spelled out. */
export function quote(text: string, { start, end }: Span): string {
  const part = end - start > QUOTED_LENGTH ? `${text.slice(start, start + QUOTED_LENGTH)}…` : text.slice(start, end)
  const spell = (hidden: string) => `U+${hidden.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}`
  return `"${part.replace(/\p{C}/gu, spell)}"`
}
