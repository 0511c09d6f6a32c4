const wordsOf = (name: string): string[] => name.normalize().match(/[\p{L}\p{M}\p{N}]+/gu) ?? []

/** These scripts put no space between a name and the next word. */
const UNSPACED = '[\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}\\p{sc=Hangul}\\p{sc=Thai}]'
const IN_A_WORD = `(?!${UNSPACED})[\\p{L}\\p{N}]`

function anyOf(phrases: string[][]): RegExp {
  const choices = phrases
    .filter((words) => /\p{L}/u.test(words.join('')))
    .map((words) => words.join('[^\\p{L}\\p{N}]{0,3}'))
    .sort((a, b) => b.length - a.length)
  return new RegExp(`(?<!${IN_A_WORD})(?:${choices.join('|') || '(?!)'})(?!${IN_A_WORD})`, 'giu')
}

/** Ways to find one person's names in free text, in any case and with any punctuation between their words. */
export function mentionsOf(names: readonly string[], othersNames: readonly string[] = []) {
  const phrases = names.map(wordsOf)
  const parts = phrases.flat().filter((word) => word.length > 1)
  const shared = new Set(othersNames.flatMap(wordsOf).map((word) => word.toLowerCase()))
  const orAnyOf = (words: string[]) => anyOf([...phrases, ...words.map((word) => [word])])
  return {
    whole: anyOf(phrases),
    /** A name of one word could be anybody's. */
    unmistakable: anyOf(phrases.filter((words) => words.length > 1)),
    anyPart: orAnyOf(parts),
    /** The whole name, or a word of it that is in nobody else's. */
    ownPart: orAnyOf(parts.filter((word) => !shared.has(word.toLowerCase()))),
  }
}

export const mentions = (text: string, pattern: RegExp): boolean => text.normalize().search(pattern) >= 0

/** Cuts a text that has grown too long for its place, leaving no half of a character. */
export const cutTo = (most: number, text: string): string => text.slice(0, most).replace(/\p{Cs}$/u, '')
