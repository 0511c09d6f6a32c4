import { type Command, InvalidArgumentError, Option } from 'commander'
import { COLUMN_ROLES } from '../../shared/sheet/roles.ts'
import type { Answers } from '../../shared/sheet/schemas.ts'

export type SheetFlags = Omit<Answers, 'columns'> & { column?: Answers['columns']; rules?: string }

function addColumn(text: string, earlier: SheetFlags['column'] = []): SheetFlags['column'] {
  const [, column, name] = /^(.+)=(\w+)$/.exec(text) ?? []
  const role = COLUMN_ROLES.find((known) => known.toLowerCase() === name?.toLowerCase())
  if (column && role) return [...earlier, { column, role }]
  throw new InvalidArgumentError(`Give a column's letter or title, "=", and one of: ${COLUMN_ROLES.join(', ')}.`)
}

/** A score file, and the answers to what it may leave open. Each flag is named for the question that it answers. */
export const withSheetFlags = (command: Command): Command =>
  command
    .argument('<file>', 'CSV, TSV, xlsx, or text with a game a line')
    .option('--rules <file>', "a league's rules, as JSON")
    .option('--bowler <name>', 'whose the scores are, where the file names nobody')
    .addOption(new Option('--dates <order>', 'how dates such as 03/04/24 are written').choices(['mdy', 'dmy', 'ymd']))
    .addOption(new Option('--notation <name>', 'how games are written').choices(['balls', 'frames']))
    .option('--column <column=role>', 'what a column holds, such as C=bowler or Team=none; can be repeated', addColumn)
    .option('--sheet <name>', 'which sheet of a workbook')
    .option('--league <name>', 'which league, if the sheet has several')
    .option('--encoding <name>', 'the encoding of a text file that is not Unicode or Western, such as windows-1251')
