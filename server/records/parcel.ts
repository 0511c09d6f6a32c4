import { BATCH_ROWS } from '../store/in-batches.ts'

/** Rows as a JSON text for each batch. A Blob crosses between threads without being copied. */
export interface Parcel {
  count: number
  texts: Blob
  ends: number[]
}

/** Packs rows as they come, so that they need not all be held at once. */
export async function parcelOf(blocks: AsyncIterable<unknown[]> | unknown[][]): Promise<Parcel> {
  const texts: Blob[] = []
  const ends: number[] = []
  let batch: unknown[] = []
  let count = 0
  function pack() {
    const text = new Blob([JSON.stringify(batch)])
    texts.push(text)
    ends.push((ends.at(-1) ?? 0) + text.size)
    count += batch.length
    batch = []
  }
  for await (const rows of blocks) {
    for (const row of rows) if (batch.push(row) === BATCH_ROWS) pack()
  }
  if (batch.length > 0) pack()
  return { count, texts: new Blob(texts), ends }
}

/** The batch that starts at a row. */
export const batchAt = ({ texts, ends }: Parcel, from: number): Promise<string> =>
  texts.slice(ends[from / BATCH_ROWS - 1] ?? 0, ends[from / BATCH_ROWS]).text()
