import { basename } from 'node:path'
import { plural } from '../../shared/counts.ts'
import {
  type AskedName,
  type ImportChoices,
  importChoicesSchema,
  type Preview,
  type Progress,
} from '../../shared/sheet/import-schemas.ts'
import { importedText, progressText } from '../../shared/sheet/progress.ts'
import { isSettled } from '../../shared/sheet/report.ts'
import { openLog } from '../log.ts'
import { importer } from '../records/importer.ts'
import { checked, Refused } from '../refused.ts'
import { openFolder } from '../store/folder.ts'
import { startJobs } from '../store/jobs.ts'
import { eraseHiddenLeagues } from '../store/leagues/found.ts'
import { answersOf, bytesOf, printReport, rulesTextOf } from './sheet-file.ts'
import type { Match, SheetFlags } from './sheet-flags.ts'

interface Options extends SheetFlags, Pick<ImportChoices, 'as' | 'near'> {
  data: string
  name?: string
  match?: Match[]
  dryRun?: boolean
}

function showProgress(progress: Progress | null): void {
  if (!process.stderr.isTTY) return
  process.stderr.cursorTo(0)
  if (progress) process.stderr.write(progressText(progress))
  process.stderr.clearLine(1)
}

function whileRunning(error: unknown): never {
  if (!(error instanceof Refused) || error.code !== 'FOLDER_IN_USE') throw error
  const advice = 'Import the file at the desk, under Records, or stop the server first.'
  throw new Refused(409, error.code, `Pinfall is already running on this data folder. ${advice}`)
}

function nameQuestion({ key, name, candidates }: AskedName): string {
  const flag = (bowler: number | string, label: string) => `  --match ${JSON.stringify(`${key}=${bowler}`)}    ${label}`
  return [`Who is "${name}"?`, ...candidates.map(({ id, name }) => flag(id, name)), flag('new', 'A new bowler')].join(
    '\n',
  )
}

function whyNothing({ repeats, gamesOnFile }: Preview): string {
  const reason = repeats
    ? `these scores came in with ${repeats.fileName}`
    : `${plural(gamesOnFile, 'game')} on file already`
  return `Nothing to add: ${reason}.`
}

async function bringIn(path: string, options: Options) {
  const file = { name: basename(path), bytes: new Blob([await bytesOf(path)]) }
  const { as, near, name: leagueName, match: names } = options
  const rules = options.rules === undefined ? undefined : await rulesTextOf(options.rules)
  const choices = checked(importChoicesSchema, { answers: answersOf(options), as, near, leagueName, names, rules })
  const database = await openFolder(options.data, openLog()).catch(whileRunning)
  const jobs = startJobs(database.file)
  try {
    const imports = importer({ database, jobs, onProgress: showProgress, seated: () => [] })
    await eraseHiddenLeagues(database)
    await imports.settle()
    if (options.dryRun) return { preview: await imports.preview(file, choices), imported: null }
    return await imports.bringIn(file, choices, 'Command line')
  } finally {
    await jobs.close()
    await database.close()
  }
}

/** `pinfall import`: a file of scores into a data folder that no server has open. */
export async function run(path: string, options: Options): Promise<number> {
  const { preview, imported } = await bringIn(path, options)
  const { report, names, openNames, league, gamesOnFile } = preview
  printReport(report)
  if (openNames > 0) {
    const questions = names.filter(({ bowler }) => bowler === undefined).map(nameQuestion)
    console.error([...questions, 'Or answer for all of them with --near known or --near new.'].join('\n'))
  }
  if (!isSettled(report) || openNames > 0) {
    console.error('Nothing was imported.')
    return 1
  }
  if (imported) console.log(importedText(imported))
  else if (!preview.ready) console.log(whyNothing(preview))
  else console.log(importedText(preview, 'Would import'))
  if (league)
    console.log(`League "${league.name}": ${plural(league.teams.length, 'team')}, ${plural(league.weeks, 'week')}.`)
  if (preview.ready && gamesOnFile > 0) console.log(`Left out ${plural(gamesOnFile, 'game')} on file already.`)
  return 0
}
