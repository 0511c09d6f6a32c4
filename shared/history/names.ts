/** A name with case, spacing and accents aside, since few keyboards at a desk can type every name. */
export const plainName = (name: string): string =>
  name
    .normalize('NFKD')
    .trim()
    .replace(/\s+/g, ' ')
    .toLowerCase()
    .replace(/\p{Mn}/gu, '')

const alphabet = new Intl.Collator('en', { numeric: true })

/** Those whose names hold every word sought: first the names that start so, then those with a word that does. */
export function matching<Named extends { id: number; name: string }>(all: readonly Named[], sought: string): Named[] {
  const text = plainName(sought)
  const words = text.split(' ')
  const ranked = all.flatMap((one) => {
    const name = plainName(one.name)
    if (!words.every((word) => name.includes(word))) return []
    return [{ one, rank: name.startsWith(text) ? 0 : name.includes(` ${words[0]}`) ? 1 : 2 }]
  })
  return ranked
    .sort((a, b) => a.rank - b.rank || alphabet.compare(a.one.name, b.one.name) || a.one.id - b.one.id)
    .map(({ one }) => one)
}
