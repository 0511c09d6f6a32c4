import { Link } from 'wouter'
import type { MatchResult, Side } from '../../../shared/league/result-schemas.ts'
import { isScratch } from '../../../shared/league/rules.ts'
import type { Rules } from '../../../shared/league/schemas.ts'
import { upTo } from '../../../shared/lists.ts'
import { type Column, Table } from '../../ui/table.tsx'
import { useLeague } from '../league-context.ts'
import { pairText, STATUS_WORDS } from '../wording.ts'
import { SeriesFigure, SidePoints, TeamGameFigure } from './side-figures.tsx'

interface Outing {
  match: MatchResult
  side: Side
}

/** A week's matches in short: each team's games with handicap, and its points. */
export function WeekResults({ week, matches, rules }: { week: number; matches: MatchResult[]; rules: Rules }) {
  const { teamName } = useLeague()
  const rows = matches.flatMap((match) => match.sides.map((side): Outing => ({ match, side })))
  const isFirst = ({ match, side }: Outing) => match.sides[0] === side
  const columns: Column<Outing>[] = [
    { title: 'Lanes', holds: 'text', minor: true, cell: (row) => isFirst(row) && pairText(row.match.lane) },
    {
      title: 'Team',
      holds: 'name',
      cell: (row) => (
        <>
          <Link href={`/matches/${row.match.id}`}>
            <bdi>{teamName(row.side.team)}</bdi>
          </Link>{' '}
          {row.match.sides.length === 1 && <span className="badge">Bye</span>}{' '}
          {isFirst(row) && row.match.status !== 'final' && (
            <span className="badge warn">{STATUS_WORDS[row.match.status]}</span>
          )}
        </>
      ),
    },
    ...upTo(rules.gamesPerNight).map((number) => ({
      title: `Gm ${number}`,
      cell: ({ side }: Outing) => {
        const game = side.games[number - 1]
        return game && <TeamGameFigure {...{ side, game, rules }} of="total" />
      },
    })),
    { title: 'Total', cell: ({ side }) => <SeriesFigure side={side} of="total" /> },
    { title: 'Won', cell: ({ side }) => <SidePoints side={side} /> },
  ]
  return (
    <div className="scroll">
      <Table
        className="results"
        caption={`Week ${week} results${isScratch(rules) ? '' : ', with handicap'}`}
        columns={columns}
        rows={rows}
        keyOf={({ side }) => side.team}
        rowClass={(row) => row.match.sides.at(-1) === row.side && 'ends-match'}
      />
    </div>
  )
}
