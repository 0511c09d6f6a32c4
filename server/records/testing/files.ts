import { importScores, previewImport, uploadScores } from '../../../shared/api/records.ts'
import { shiftDay } from '../../../shared/time.ts'

/** A file handed to a server, to preview and to import. */
export async function handOver(desk, file, name = 'scores.csv') {
  const { upload } = await desk.call(uploadScores, { name }, file)
  return {
    upload,
    preview: (choices = {}) => desk.call(previewImport, { upload, ...choices }),
    bringIn: (choices = {}) => desk.call(importScores, { upload, ...choices }),
  }
}

export const bringIn = async (desk, file, choices = {}) =>
  (await (await handOver(desk, file)).bringIn(choices)).imported

export async function download(client, endpoint, input = {}) {
  const response = await client.request(endpoint, input)
  if (!response.ok) throw new Error(`${endpoint.path}: ${response.status} ${await response.text()}`)
  return Buffer.from(await response.arrayBuffer())
}

/** Ten years of weekly nights, three games a row, for as many bowlers as that takes. */
export function longHistory(rows) {
  const bowlers = Math.ceil(rows / 500)
  const lines = Array.from({ length: rows }, (_, row) => {
    const games = [7, 11, 13].map((step) => 90 + ((row * step) % 151))
    const night = [shiftDay('2015-01-06', Math.floor(row / bowlers) * 7), 1 + ((row * 5) % 48)]
    return [...night, `Veteran ${row % bowlers}`, ...games].join()
  })
  return `Date,Lane,Bowler,Game 1,Game 2,Game 3\n${lines.join('\n')}\n`
}
