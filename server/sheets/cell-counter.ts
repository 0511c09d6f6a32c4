import { plural } from '../../shared/counts.ts'
import { MAX_CELL_LENGTH, MAX_CELLS, MAX_COLUMNS, MAX_ROWS, pastLimit } from '../../shared/sheet/limits.ts'

/** Counts a file's rows as they are parsed, and says so as soon as one goes past a limit. */
export function cellCounter(): (cells: string[]) => string | null {
  let [rows, total] = [0, 0]
  return (cells) => {
    total += cells.length
    if (++rows > MAX_ROWS) return pastLimit(plural(MAX_ROWS, 'row'))
    if (total > MAX_CELLS) return pastLimit(plural(MAX_CELLS, 'cell'))
    if (cells.length > MAX_COLUMNS && cells.findLastIndex(Boolean) >= MAX_COLUMNS) {
      return `Row ${rows} has more than ${MAX_COLUMNS} columns.`
    }
    const isLong = cells.some((cell) => cell.length > MAX_CELL_LENGTH)
    return isLong ? `Row ${rows} has a cell of more than ${plural(MAX_CELL_LENGTH, 'character')}.` : null
  }
}
