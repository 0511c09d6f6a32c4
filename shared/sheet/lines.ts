import { scoreGame } from '../notation/parse.ts'
import { TOP_ROWS } from './header.ts'
import { MAX_CELL_LENGTH } from './limits.ts'
import type { Table } from './row.ts'
import type { Column } from './schemas.ts'

const MONTH = '(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\\.?'
const DAY = '\\d{1,2}(?:st|nd|rd|th)?'
const DATES = [
  '\\d{4}[-/.]\\d{1,2}[-/.]\\d{1,2}',
  '\\d{1,2}[-/.]\\d{1,2}[-/.](?:\\d{4}|\\d\\d)',
  `${DAY}[- ]${MONTH},?[- ](?:\\d{4}|(?<=-)\\d\\d)`,
  `${MONTH} ${DAY},? \\d{4}`,
]
const DATE = new RegExp(`(?<![^\\s,;:])(?:${DATES.join('|')})(?:[T ]\\d{1,2}:[\\d:]+Z?(?: ?[ap]m)?)?(?![^\\s,;:])`, 'i')

/** A letter that is no mark, so that the word it is in belongs to a name. */
const NAME_LETTER = /(?![xfg]|s\d)[\p{L}\p{M}]/iu

export const lineColumns = (): Column[] => [
  { letter: 'name', title: '', role: 'bowler', sample: '' },
  { letter: 'date', title: '', role: 'date', sample: '' },
  { letter: 'game', title: '', role: 'balls', sample: '' },
  { letter: 'total', title: '', role: 'score', sample: '' },
]

const bare = (text: string) => text.replace(/^[\s,;:]+/, '').replace(/(?<![\s,;:])[\s,;:]+$/, '')

function isWholeGame(text: string): boolean {
  const game = scoreGame(text)
  return game.ok ? game.value.complete : game.error.code === 'AMBIGUOUS_NOTATION'
}

/** A name is the opening words that cannot be balls. "Malcolm X" and "FFF" need a comma, a colon or a tab after them. */
function splitName(text: string): [name: string, game: string] {
  let end = 0
  for (const word of text.matchAll(/[^\s,;:]+/g)) {
    if (!NAME_LETTER.test(word[0]) || /[|/]/.test(word[0])) break
    end = word.index + word[0].length
  }
  const field = /^\p{L}[^,;:\t|/]+(?=[,;:\t])/u.exec(text)?.[0] ?? ''
  if (field.length > end) {
    const isMarked = /[:\t]/.test(text.charAt(field.length)) && end > 0
    if (isMarked || (isWholeGame(text.slice(field.length + 1)) && !isWholeGame(bare(text.slice(end)))))
      end = field.length
  }
  return [bare(text.slice(0, end)), bare(text.slice(end))]
}

function cellsOfLine(line: string): string[] {
  if (line.length > MAX_CELL_LENGTH) return ['', '', line, '']
  const [, text = line, total = ''] = /^(.*)= *(\d{1,3})$/.exec(bare(line)) ?? []
  const date = DATE.exec(text)
  const before = date ? bare(text.slice(0, date.index)) : ''
  const rest = bare(date ? text.slice(date.index + date[0].length) : text)
  const [name, game] = before ? [before, rest] : splitName(rest)
  const isTotal = !total && /^\d{2,3}$/.test(game) && Number(game) > 10
  return [name, date?.[0] ?? '', isTotal ? '' : game, isTotal ? game : total]
}

/** A game a line, perhaps after a name and a date, as the cells of `lineColumns`. Null if no top line is a game. */
export function tableOfLines({ rows, separator }: Table): string[][] | null {
  const split = (cells: string[]) => cellsOfLine(cells.join(separator))
  const isGame = ([, , game = '']: string[]) => isWholeGame(game) || (/[\s|,]/.test(game) && scoreGame(game).ok)
  const first = rows.slice(0, TOP_ROWS).findIndex((cells) => isGame(split(cells)))
  if (first < 0) return null
  const isTitle = ([name, , game = '', total]: string[], index: number) =>
    index < first && name && !total && (NAME_LETTER.test(game) || /^\d{4}\b/.test(game)) && !/[|/]/.test(game)
  return rows.map(split).map((cells, index) => (isTitle(cells, index) ? [cells[0] ?? ''] : cells))
}
