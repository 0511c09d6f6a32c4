/** Ten 36-week seasons of 48 lanes, with two squads of four on six nights a week, are 830,000 rows. */
export const MAX_ROWS = 1_000_000
export const MAX_COLUMNS = 200
export const MAX_CELLS = 20_000_000
export const MAX_FILE_BYTES = 200 * 2 ** 20
export const MAX_UNPACKED_BYTES = 1000 * 2 ** 20
export const MAX_RULES_BYTES = 2 ** 20
export const MAX_SHEETS = 100
export const MAX_CELL_LENGTH = 1000

/** A report lists this many bad cells, and as many notes. It counts the rest. */
export const MAX_REMARKS = 5000

export const pastLimit = (limit: string): string =>
  `A file may have at most ${limit}. Split it, and bring in each part.`

export const TOO_LARGE = pastLimit(`${MAX_FILE_BYTES / 2 ** 20} MB`)
