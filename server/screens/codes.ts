import { randomInt } from 'node:crypto'

/** No vowels, so no words, and nothing that looks like something else from across a room. */
const LETTERS = 'CDFHJKMNPRTVWX34679'

export const DIGITS = '123456789'

export function newCode(length: number, isTaken: (code: string) => boolean, alphabet = LETTERS): string {
  const code = Array.from({ length }, () => alphabet[randomInt(alphabet.length)]).join('')
  return isTaken(code) ? newCode(length, isTaken, alphabet) : code
}

export const asTyped = (code: string): string => code.toUpperCase().replace(/[\s-]/g, '')
