/** A spreadsheet would run a CSV cell that starts like this, so it is written with an apostrophe in front. */
export const LOOKS_LIKE_FORMULA = /^'*[=+\-@\t\r＝＋－＠]/

export const unguarded = (cell: string): string =>
  cell.startsWith("'") && LOOKS_LIKE_FORMULA.test(cell) ? cell.slice(1) : cell
