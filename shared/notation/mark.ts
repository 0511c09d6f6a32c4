import type { Span } from './fault.ts'

export type Notation = 'balls' | 'frames'

/** One ball as it is written. `pins` is for a count alone: what `X` and `/` mean depends on the rack. */
export interface Mark extends Span {
  kind: 'count' | 'strike' | 'spare' | 'foul' | 'unknown' | 'padded'
  pins: number
  split: boolean
}

type Kind = Mark['kind'] | 'separator' | 'digit' | 'split'

const SYMBOLS: [symbols: string, kind: Kind][] = [
  ['0123456789', 'digit'],
  ['|,;', 'separator'],
  ['Xx', 'strike'],
  ['/', 'spare'],
  ['Ff', 'foul'],
  ['Gg-‐‑‒–—―−', 'count'],
  ['(Ss', 'split'],
]

function kindOf(code: number): Kind {
  const symbol = String.fromCharCode(code)
  return /\s/.test(symbol) ? 'separator' : (SYMBOLS.find(([symbols]) => symbols.includes(symbol))?.[1] ?? 'unknown')
}

const ASCII = Array.from({ length: 128 }, (_, code) => kindOf(code))

function kindAt(text: string, at: number): Kind {
  const code = text.charCodeAt(at)
  return ASCII[code] ?? kindOf(code)
}

const ZERO = 48

export const isSeparator = (text: string, at: number): boolean => kindAt(text, at) === 'separator'

export function skipSeparators(text: string, from: number): number {
  let at = from
  while (at < text.length && isSeparator(text, at)) at++
  return at
}

function digitAt(text: string, at: number): number {
  const digit = at < text.length ? text.charCodeAt(at) - ZERO : -1
  return digit <= 9 ? digit : -1
}

const single = (kind: Mark['kind'], start: number): Mark => ({ kind, pins: 0, split: false, start, end: start + 1 })

/** In balls notation adjacent digits are one number; in frames notation each digit is a ball. */
function countAt(text: string, start: number, notation: Notation): Mark {
  let pins = digitAt(text, start)
  let end = start + 1
  if (notation === 'balls') while (digitAt(text, end) >= 0) pins = pins * 10 + digitAt(text, end++)
  const kind = end > start + 1 && text[start] === '0' ? 'padded' : 'count'
  return { kind, pins, split: false, start, end }
}

function splitAt(text: string, start: number, notation: Notation): Mark {
  if (digitAt(text, start + 1) < 0) return single('unknown', start)
  const { kind, pins, end } = countAt(text, start + 1, notation)
  if (text[start] !== '(') return { kind, pins, split: true, start, end }
  return text[end] === ')' ? { kind, pins, split: true, start, end: end + 1 } : single('unknown', start)
}

/** The mark that starts here, where there is no separator. */
export function markAt(text: string, start: number, notation: Notation): Mark {
  const kind = kindAt(text, start)
  if (kind === 'digit') return countAt(text, start, notation)
  if (kind === 'split') return splitAt(text, start, notation)
  if (kind !== 'unknown' && kind !== 'separator') return single(kind, start)
  const isWide = (text.codePointAt(start) ?? 0) > 0xffff
  return { ...single('unknown', start), end: start + (isWide ? 2 : 1) }
}
