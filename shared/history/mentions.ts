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
export function mentionsOf(names: readonly string[]) {
  const phrases = names.map(wordsOf)
  return {
    whole: anyOf(phrases),
    /** A name of one word could be anybody's. */
    unmistakable: anyOf(phrases.filter((words) => words.length > 1)),
    anyPart: anyOf([...phrases, ...phrases.flat().flatMap((word) => (word.length > 1 ? [[word]] : []))]),
  }
}

export const mentions = (text: string, pattern: RegExp): boolean => text.normalize().search(pattern) >= 0
