/** A name as it is kept: composed, with single spaces and nothing invisible. */
export const tidyName = (text: string): string =>
  text
    .normalize('NFC')
    .replace(/[\u200b\u00ad\ufeff]/g, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()

/** A long file says the same few things many times over, so each is worked out, and held in memory, once. */
export function remembering<Value>(work: (text: string) => Value): (text: string) => Value {
  const known = new Map<string, Value>()
  return (text) => {
    let value = known.get(text)
    if (value === undefined) {
      value = work(text)
      known.set(text, value)
    }
    return value
  }
}

/** In a file, two people or teams of one name are told apart by a tag: "Ann Lee [#2]". */
export const tagged = (name: string, number: number): string => `${name} [#${number}]`

export const untagged = (name: string): string => (name.endsWith(']') ? name.replace(/(?<=.) \[#\d+\]$/, '') : name)
