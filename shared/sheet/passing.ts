import { isBlank } from './game-cell.ts'
import { remembering } from './remembering.ts'
import { holdsScores, namesBowlers, type Places } from './roles.ts'
import type { Column, PassReason } from './schemas.ts'
import { isSumLabel, NAMED_TOTAL } from './words.ts'

/** Says why a row holds no scores of a bowler's, or null if it may. */
export function rowSorter(columns: Column[], at: Places): (cells: string[]) => PassReason | null {
  const isSum = remembering(isSumLabel)
  const isScore = (cell: string, index: number) => holdsScores(columns[index]?.role ?? 'none') && !isBlank(cell)
  const isTitle = (cell: string, index: number) => cell === (columns[index]?.title ?? '')
  const isNamed = namesBowlers(at)

  /** One bowler's own sheet has no names at all, and may well have a league called "Scratch". */
  const isLabel = (cell: string, index: number) =>
    NAMED_TOTAL.test(cell) || ((isNamed || (index === 0 && at.league !== 0)) && isSum(cell))

  /** A vacancy and a match still to bowl have no name either, and their team may be called "Total Recall". */
  function isNamelessTotal(cells: string[]): boolean {
    if (!cells.some(isLabel)) return false
    const scores = cells.filter(isScore)
    return scores.length > 0 ? !scores.every((cell) => /^v/i.test(cell)) : !cells[at.opponent]
  }

  function isNamedTotal(cells: string[], name: string): boolean {
    const team = cells[at.team]
    if (isSum(name) || (team && name.startsWith(team) && isSum(name.slice(team.length)))) return true
    return !cells[at.week] && !cells[at.date] && at.team !== 0 && at.league !== 0 && isSum(cells[0] ?? '')
  }

  return (cells) => {
    if (!cells.some(Boolean)) return 'empty'
    if (cells.every(isTitle)) return 'header'
    const name = cells[at.bowler] || cells[at.lastName] || cells[at.firstName] || cells[at.bowlerId] || ''
    if (name ? isNamedTotal(cells, name) : isNamelessTotal(cells)) return 'total'
    if (cells.some(isScore)) {
      const isAlone = columns.length > 1 && cells.filter(Boolean).length === 1
      return isAlone && /^\p{L}{4,}.* /u.test(cells[0] ?? '') ? 'title' : null
    }
    // A league row with no scores yet still says who meets whom.
    if (cells[at.team] && (cells[at.week] || cells[at.date])) return null
    if (at.team >= 0 && !name && cells[at.week] && cells[at.date]) return null
    return name && cells.filter(Boolean).length > 1 ? 'scoreless' : 'title'
  }
}
