/** A name as it is kept: composed, with single spaces and nothing invisible. */
export const tidyName = (text: string): string =>
  text
    .normalize('NFC')
    .replace(/[\u200b\u00ad\ufeff]/g, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()

/** In a file, two people or teams of one name are told apart by a tag: "Ann Lee [#2]". */
export const tagged = (name: string, number: number): string => `${name} [#${number}]`

export const untagged = (name: string): string => (name.endsWith(']') ? name.replace(/(?<=.) \[#\d+\]$/, '') : name)
