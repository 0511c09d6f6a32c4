/** How many rows one commit takes. A ball may have to wait for it. */
export const BATCH_ROWS = 150

/** Rows as a JSON text for each batch. A Blob crosses between threads without being copied. */
export interface Parcel {
  count: number
  texts: Blob
  ends: number[]
}

export function parcelOf(rows: unknown[]): Parcel {
  const texts: Buffer<ArrayBuffer>[] = []
  const ends: number[] = []
  for (let from = 0; from < rows.length; from += BATCH_ROWS) {
    const text = Buffer.from(JSON.stringify(rows.slice(from, from + BATCH_ROWS)))
    texts.push(text)
    ends.push((ends.at(-1) ?? 0) + text.length)
  }
  return { count: rows.length, texts: new Blob(texts), ends }
}

/** The batch that starts at a row. */
export const batchAt = ({ texts, ends }: Parcel, from: number): Promise<string> =>
  texts.slice(ends[from / BATCH_ROWS - 1] ?? 0, ends[from / BATCH_ROWS]).text()
