import { readFile, stat } from 'node:fs/promises'
import { plural } from '../../shared/counts.ts'
import { MAX_FILE_BYTES, TOO_LARGE } from '../../shared/sheet/limits.ts'
import { passedOverText, remarkText } from '../../shared/sheet/report.ts'
import type { Answers, Question, Remarks, Report } from '../../shared/sheet/schemas.ts'
import { Refused } from '../refused.ts'
import { decode } from '../sheets/decode.ts'
import type { SheetFlags } from './sheet-flags.ts'

const NOTES_PRINTED = 50

export async function bytesOf(path: string): Promise<Buffer> {
  const found = await stat(path).catch(() => null)
  if (!found || found.isDirectory()) throw new Refused(404, 'NOT_FOUND', `There is no file ${path}.`)
  if (found.size > MAX_FILE_BYTES) throw new Refused(413, 'TOO_LARGE', TOO_LARGE)
  return readFile(path)
}

export const rulesTextOf = async (path: string): Promise<string> => decode(await bytesOf(path))

export const answersOf = ({ bowler, dates, notation, column, sheet, league, encoding }: SheetFlags): Answers => ({
  bowler,
  dates,
  notation,
  columns: column,
  sheet,
  league,
  encoding,
})

function questionText({ about, text, choices }: Question): string {
  const flags = choices.map(({ value, label }) => (value === label ? JSON.stringify(value) : `${value}    ${label}`))
  return [text, ...(flags.length > 0 ? flags : ['NAME']).map((flag) => `  --${about} ${flag}`)].join('\n')
}

function remarkLines({ count, listed }: Remarks, most: number, lead: string): string[] {
  const lines = listed.slice(0, most).map((remark) => lead + remarkText(remark))
  return count > lines.length ? [...lines, `${lead}And ${count - lines.length} more.`] : lines
}

/** What the reader has to say. It goes to standard error, so that the result can be piped. */
export function printReport(report: Report): void {
  const { problems, notes, questions } = report
  const lines = [
    ...passedOverText(report).map((phrase) => `Passed over ${phrase}`),
    ...remarkLines(notes, NOTES_PRINTED, 'Note: '),
    ...remarkLines(problems, problems.count, ''),
    ...(problems.count > 1 ? [`The file has ${plural(problems.count, 'problem')}.`] : []),
    ...questions.map(questionText),
  ]
  if (lines.length > 0) console.error(lines.join('\n'))
}
