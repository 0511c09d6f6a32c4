/** A file of ever new texts must not fill the memory with them. */
const MOST_REMEMBERED = 100_000

/** A long file says the same few things many times over, so each is worked out, and held in memory, once. */
export function remembering<Value>(work: (text: string) => Value): (text: string) => Value {
  const known = new Map<string, Value>()
  return (text) => {
    let value = known.get(text)
    if (value === undefined) {
      value = work(text)
      if (known.size < MOST_REMEMBERED) known.set(text, value)
    }
    return value
  }
}
