import { lacksLane } from '../lane/words.ts'
import { fail, ok, type Result } from '../result.ts'

/** Lanes as the desk types them: "3", "1-4, 7" or "5 6". */
export function parseLanes(text: string, count: number): Result<number[], string> {
  const lanes = new Set<number>()
  const pieces = text.replace(/\s*(?:[-–—]|to)\s*/gi, '-').split(/[\s,;]+/)
  for (const piece of pieces.filter(Boolean)) {
    if (!/^\d+(-\d+)?$/.test(piece)) return fail('Write lanes like 3, or 1-4, 7.')
    const ends = piece.split('-').map(Number)
    const missing = ends.find((lane) => lane < 1 || lane > count)
    if (missing !== undefined) return fail(lacksLane(missing))
    for (let lane = Math.min(...ends); lane <= Math.max(...ends); lane++) lanes.add(lane)
  }
  return lanes.size > 0 ? ok([...lanes].sort((a, b) => a - b)) : fail('Name at least one lane.')
}

export function makeLanes(lanes: readonly number[]): string {
  const sorted = [...new Set(lanes)].sort((a, b) => a - b)
  const firsts = sorted.filter((lane, index) => sorted[index - 1] !== lane - 1)
  const lasts = sorted.filter((lane, index) => sorted[index + 1] !== lane + 1)
  return firsts.map((first, index) => (first === lasts[index] ? first : `${first}–${lasts[index]}`)).join(', ')
}

export const lanesInWords = (lanes: readonly number[]): string =>
  `${lanes.length > 1 ? 'lanes' : 'lane'} ${makeLanes(lanes)}`
