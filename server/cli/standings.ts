import type { Standings } from '../../shared/league/result-schemas.ts'
import { standings } from '../../shared/league/standings.ts'
import { historySeason } from '../../shared/sheet/history-season.ts'
import { untagged } from '../../shared/sheet/names.ts'
import { isSettled } from '../../shared/sheet/report.ts'
import { averagesRows, standingsRows } from '../../shared/sheet/result-rows.ts'
import { hasTeams } from '../../shared/sheet/row.ts'
import { leagueSeason } from '../../shared/sheet/season.ts'
import type { OutCell } from '../../shared/sheet/season-rows.ts'
import { Refused } from '../refused.ts'
import { readScoreFile } from '../sheets/read-file.ts'
import { answersOf, bytesOf, printReport, rulesTextOf } from './sheet-file.ts'
import type { SheetFlags } from './sheet-flags.ts'

interface Options extends SheetFlags {
  week?: number
  json?: boolean
}

/** Nothing is stored, so scores with no name need no owner. */
const UNNAMED = 'Unnamed bowler'

const asJson = ({ teams, bowlers }: Standings) => ({
  teams: teams.map(({ place, team, won, lost, unearned, scratchPins }) => ({
    place,
    team,
    won,
    lost,
    unearned,
    scratchPins,
  })),
  bowlers: bowlers.map(({ bowler, team, games, pins, average, highGame, highSeries }) => ({
    bowler,
    team,
    games,
    pins,
    average,
    highGame,
    highSeries,
  })),
})

/** Columns of text flush left and of numbers flush right. One with nothing in it is left out. */
function asText([titles = [], ...body]: OutCell[][]): string {
  const columns = titles.flatMap((title, at) => {
    const cells = [title, ...body.map((row) => row[at] ?? '')].map(String)
    const width = cells.reduce((widest, cell) => Math.max(widest, cell.length), 0)
    const isNumbers = body.some((row) => typeof row[at] === 'number')
    return cells.slice(1).some(Boolean)
      ? [cells.map((cell) => (isNumbers ? cell.padStart(width) : cell.padEnd(width)))]
      : []
  })
  return [titles, ...body]
    .map((_, row) =>
      columns
        .map((cells) => cells[row])
        .join('  ')
        .trimEnd(),
    )
    .join('\n')
}

async function rulesOf(path: string | undefined) {
  if (path === undefined) return {}
  const rules = (await import('../sheets/rules-file.ts')).parseRulesFile(await rulesTextOf(path))
  if (!rules.ok) throw new Refused(422, 'BAD_RULES', rules.error)
  return rules.value
}

/** `pinfall standings`: a score sheet's standings and averages, with no server and no database. */
export async function run(file: string, options: Options): Promise<number> {
  const rules = await rulesOf(options.rules)
  const sheet = await readScoreFile(await bytesOf(file), { ...answersOf(options), bowler: options.bowler ?? UNNAMED })
  const isLeague = hasTeams(sheet.rows)
  const season =
    isSettled(sheet.report) && (isLeague ? leagueSeason(sheet, rules) : historySeason(sheet, rules, options.week))
  printReport(sheet.report)
  if (!season || !isSettled(sheet.report)) return 1
  for (const named of [...season.teams, ...season.bowlers]) named.name = untagged(named.name)
  const table = standings(season, { week: isLeague ? options.week : undefined })
  if (options.json) console.log(JSON.stringify(asJson(table)))
  else if (!isLeague) console.log(asText(averagesRows(table)))
  else {
    const title = `Standings after week ${table.week}${table.provisional ? ' (provisional: a match is unfinished)' : ''}`
    console.log([title, asText(standingsRows(table)), asText(averagesRows(table))].join('\n\n'))
  }
  return 0
}
