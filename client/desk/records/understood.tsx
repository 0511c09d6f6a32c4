import { plural } from '../../../shared/counts.ts'
import type { Preview } from '../../../shared/sheet/import-schemas.ts'
import { Stats } from '../../ui/stats.tsx'
import { Table } from '../../ui/table.tsx'
import { useClock } from '../shell/alley.ts'

/** What stands between a file and its import, the first thing first. */
export function verdictOf({ report, repeats, openNames, ready }: Preview): string {
  if (report.questions.length > 0) return 'The file leaves something open. Answer below.'
  if (report.problems.count > 0) {
    return `The file has ${plural(report.problems.count, 'problem')}. Mend the file, or reassign its columns below.`
  }
  if (repeats) return `Nothing to add: these scores came in with ${repeats.fileName}.`
  if (openNames > 0) return `${plural(openNames, 'name')} still to be matched.`
  return ready
    ? 'Ready. An import goes in whole, and can be taken back.'
    : 'Nothing to add: these games are here already.'
}

export function Totals({ preview: { games, gamesOnFile, bowlers, newBowlers, league } }: { preview: Preview }) {
  const figures = {
    'Games to add': games,
    'Here already': gamesOnFile || undefined,
    Bowlers: bowlers,
    'New bowlers': newBowlers,
    Teams: league?.teams.length,
    Weeks: league?.weeks,
  }
  return <Stats className="row import-totals" figures={figures} />
}

export function Sample({ rows }: { rows: Preview['sample'] }) {
  const clock = useClock()
  const cells: Record<string, (row: Preview['sample'][number]) => string | number | null> = {
    Row: ({ row }) => row,
    Week: ({ week }) => week,
    Date: ({ date }) => date && clock.day(date),
    Team: ({ team }) => team,
    Bowler: ({ bowler }) => bowler,
    Games: ({ games }) => games.join(' · '),
  }
  const columns = Object.entries(cells).map(([title, cell]) => ({
    title,
    cell,
    holds: 'text' as const,
    hidden: !rows.some(cell),
  }))
  return <Table caption="The first rows" columns={columns} rows={rows} keyOf={({ row }) => row} />
}
