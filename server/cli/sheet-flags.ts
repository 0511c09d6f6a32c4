import { Argument, type Command, InvalidArgumentError, Option } from 'commander'
import { ENCODINGS } from '../../shared/sheet/encodings.ts'
import type { ImportChoices } from '../../shared/sheet/import-schemas.ts'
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
    .addOption(
      new Option('--encoding <name>', 'of a text file that is not Unicode or Western').choices(
        Object.values(ENCODINGS),
      ),
    )

export type Match = NonNullable<ImportChoices['names']>[number]

function addMatch(text: string, earlier: Match[] = []): Match[] {
  const [, name, bowler] = /^(.+)=(new|[1-9]\d{0,8})$/.exec(text) ?? []
  if (name) return [...earlier, { name, bowler: bowler === 'new' ? null : Number(bowler) }]
  throw new InvalidArgumentError('Give a name from the file, "=", and a bowler\'s number or "new".')
}

export const withImportFlags = (command: Command): Command =>
  withSheetFlags(command)
    .addOption(new Option('--as <what>', 'by default a league, if the sheet has teams').choices(['league', 'history']))
    .option('--name <name>', "the league's name; by default the file's")
    .option('--match <name=bowler>', 'who a name in doubt is: "Jon Lee=12" or "Jon Lee=new"; can be repeated', addMatch)
    .addOption(new Option('--near <who>', 'who the other names in doubt are').choices(['new', 'known']))
    .option('--dry-run', 'say what would be imported, and save nothing')

export const EXPORTS = ['log', 'games', 'averages', 'standings', 'recaps', 'sheet', 'rules'] as const

export const withExportFlags = (command: Command): Command =>
  command
    .addArgument(new Argument('[what]').choices(EXPORTS).default('log'))
    .option('--out <file>', 'write to this file, and not to standard output')
    .addOption(new Option('--format <name>', 'by default the ending of --out, or csv').choices(['csv', 'xlsx', 'txt']))
    .option('--league <league>', "a league's name or number")
    .option('--bowler <bowler>', "for games: a bowler's name or number")
    .option('--from <date>', 'for games and averages: the first day, as 2026-09-08')
    .option('--to <date>', 'the last day')
