import { spellingKey } from '../league/names.ts'
import { groupBy } from '../lists.ts'
import type { AskedName, ImportChoices } from './import-schemas.ts'
import { tagged, untagged } from './names.ts'

/** Someone in a file. The name keeps its tag. */
export interface Person {
  key: string
  name: string
}

/** A name that a bowler on file goes by. One who was merged has several. */
export interface KnownName {
  id: number
  name: string
}

const MOST_CANDIDATES = 5

const wordsOf = (name: string) =>
  name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}'’]/gu, '')
    .match(/[\p{L}\p{N}]+/gu) ?? []

/**
 * Two names are near if they share one of these: the letters without accents, with the words in any order, or with
 * one letter dropped. "A. Lee" is near "Ann Lee", but "Ann Lee" is not near "Abe Lee" for that.
 */
function likenesses(name: string, side: 'file' | 'known'): string[] {
  const words = wordsOf(name)
  const letters = words.join('')
  if (!letters) return []
  const found = [letters, words.toSorted().join('')]
  for (let at = 0; letters.length >= 4 && at < letters.length; at++) {
    if (!/\d/.test(letters.charAt(at))) found.push(letters.slice(0, at) + letters.slice(at + 1))
  }
  const [first = '', last = ''] = [words[0], words.at(-1)]
  if (words.length < 2 || /\d/.test(letters)) return found
  const short = (word: string, key: string) => `${(word.length === 1) === (side === 'file') ? '<' : '>'} ${key}`
  return [...found, `${first} ${last}`, short(first, `${first[0]}. ${last}`), short(last, `${first} ${last[0]}.`)]
}

function nearFinder(known: KnownName[]): (name: string) => KnownName[] {
  const index = new Map<string, KnownName[]>()
  for (const entry of known) {
    for (const likeness of likenesses(entry.name, 'known')) {
      const alike = index.get(likeness)
      if (!alike) index.set(likeness, [entry])
      else if (alike.length < MOST_CANDIDATES) alike.push(entry)
    }
  }
  return (name) => likenesses(name, 'file').flatMap((likeness) => index.get(likeness) ?? [])
}

const distinct = (names: KnownName[]) => [...groupBy(names, ({ id }) => id).values()].flatMap(([first]) => first ?? [])

/** Each person's bowler on file, or null for a new one. Where that is in doubt, and not chosen, it is undefined. */
export function matchNames(people: Person[], known: KnownName[], choices: Pick<ImportChoices, 'names' | 'near'>) {
  const spelled = groupBy(known, ({ name }) => spellingKey(name))
  const namesakes = groupBy(people, ({ name }) => spellingKey(untagged(name)))
  const chosen = new Map(choices.names?.map(({ name, bowler }) => [spellingKey(name), bowler]))
  const onFile = new Set(known.map(({ id }) => id))
  const asked: AskedName[] = []
  let near: ReturnType<typeof nearFinder> | undefined

  function match({ key, name: written }: Person): number | null | undefined {
    const name = untagged(written)
    const same = distinct(spelled.get(spellingKey(name)) ?? [])
    const isAlone = namesakes.get(spellingKey(name))?.length === 1
    const choice = [chosen.get(spellingKey(key)), isAlone ? chosen.get(spellingKey(name)) : undefined].find(
      (bowler) => bowler === null || onFile.has(bowler ?? 0),
    )
    const sure = same.length === 1 && isAlone ? same[0] : same.find(({ id }) => written === tagged(name, id))
    if (sure) return choice === undefined ? sure.id : choice
    near ??= nearFinder(known)
    const candidates = same.length > 0 ? same : distinct(near(name)).slice(0, MOST_CANDIDATES)
    if (candidates.length === 0) return choice ?? null
    const isPlain = choices.near === 'known' && candidates.length === 1 && isAlone
    const fallback = choices.near === 'new' ? null : isPlain ? candidates[0]?.id : undefined
    const bowler = choice === undefined ? fallback : choice
    asked.push({ key, name: written, candidates, bowler })
    return bowler
  }

  return { bowlers: new Map(people.map((person) => [person.key, match(person)])), asked }
}
