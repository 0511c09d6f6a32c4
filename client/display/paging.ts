const ROWS_PER_PAGE = 8

/** The page with the bowler who is up stays for this many beats, and each other page for one. */
const BEATS_ON_TURN = 3

export const pageCount = (bowlers: number): number => Math.max(1, Math.ceil(bowlers / ROWS_PER_PAGE))

/** Pages are even: twelve bowlers are six and six. */
export const pageSize = (bowlers: number): number => Math.max(1, Math.ceil(bowlers / pageCount(bowlers)))

/** Which page to show, from 0, given the row that matters just now (-1 for none) and the beats since the last ball. */
export function pageAt(bowlers: number, row: number, beats: number): number {
  const pages = pageCount(bowlers)
  if (row < 0) return beats % pages
  const turned = Math.max(0, (beats % (BEATS_ON_TURN + pages - 1)) - BEATS_ON_TURN + 1)
  return (Math.floor(row / pageSize(bowlers)) + turned) % pages
}
