import type { NotationFault } from '../../shared/notation/fault.ts'
import type { ParsedGame } from '../../shared/notation/parse.ts'
import { explainFrames } from '../../shared/scoring/explain.ts'
import type { Frame } from '../../shared/scoring/schemas.ts'
import { scoreFrames } from '../../shared/scoring/score.ts'
import { marksInText } from '../../shared/scoring/split.ts'

const ROWS: [label: string, cell: (frame: Frame, index: number) => string | number | null][] = [
  ['Frame', (_, index) => index + 1],
  ['Balls', (frame) => marksInText(frame).join(' ')],
  ['Value', (frame) => frame.value],
  ['Total', (frame) => frame.runningTotal],
]

function grid(frames: Frame[]): string[] {
  const columns = frames.map((frame, index) => {
    const cells = ROWS.map(([, cell]) => String(cell(frame, index) ?? ''))
    const width = Math.max(3, ...cells.map((cell) => cell.length))
    return cells.map((cell) => cell.padStart(width))
  })
  return ROWS.map(([label], row) => `${label} | ${columns.map((cells) => cells[row]).join(' | ')} |`)
}

export function printedScorecard({ balls, notation }: ParsedGame): string {
  const { frames, total, complete, maxPossible } = scoreFrames(balls)
  const explanations = explainFrames(balls).filter((explanation) => explanation !== null)
  const result = complete ? `Final score: ${total}` : `Score so far: ${total}, with at most ${maxPossible} possible`
  const parts = [grid(frames), explanations, [`${result} (read in ${notation} notation)`]]
  return parts
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join('\n'))
    .join('\n\n')
}

const CONTEXT = 60

/** The text around a mistake, with the culprit underlined. */
export function printedMistake(
  text: string,
  { code, message, position, length }: NotationFault,
  line?: number,
): string {
  const start = Math.max(0, position - CONTEXT)
  const lead = start > 0 ? '…' : ''
  const shown = text.slice(start, position + CONTEXT).replace(/[\s\p{C}]/gu, ' ')
  const underline = ' '.repeat(lead.length + position - start) + '^'.repeat(Math.min(length, CONTEXT))
  return `${line ? `Line ${line}: ` : ''}${message} [${code}]\n  ${lead}${shown}\n  ${underline}`
}
