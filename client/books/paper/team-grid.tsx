import type { Recap } from '../../../shared/api/league-reports.ts'
import { upTo } from '../../../shared/lists.ts'
import { Action } from '../editing/form.tsx'
import { useLeague } from '../league-context.ts'
import { LineRow } from './line-row.tsx'
import { blankLine, type PaperLine, readLines } from './lines.ts'
import { useTotals } from './use-totals.ts'

interface TeamGridProps {
  team: number
  recap: Recap
  lines: PaperLine[]
  isDated: boolean
  onChange(lines: PaperLine[]): void
}

export function TeamGrid({ team, recap, lines, isDated, onChange }: TeamGridProps) {
  const { rules } = recap
  const name = useLeague().teamName(team)
  const games = upTo(rules.gamesPerNight)
  const scores = readLines(lines, rules).scores.filter(({ kind }) => kind !== 'pacer')
  const totals = useTotals(recap, team, lines)
  const isEmpty = (position: number, game: number) => !scores.some((it) => it.position === position && it.game === game)
  const firstGap = upTo(rules.teamSize).find((position) => games.some((game) => isEmpty(position, game)))
  const absent = (line: PaperLine) => ({ ...line, cells: games.map(() => (line.bowler === null ? 'v' : 'a')) })
  return (
    <div className="stack tight scroll">
      <table className="table compact paper">
        <caption>
          <bdi>{name}</bdi>
        </caption>
        <thead>
          <tr>
            <th scope="col">Place</th>
            <th scope="col">Bowler</th>
            {[...games.map((game) => `Gm ${game}`), 'Total'].map((title) => (
              <th key={title} scope="col" className="num">
                {title}
              </th>
            ))}
            {isDated && <th scope="col">Bowled on</th>}
          </tr>
        </thead>
        <tbody>
          {[...lines.entries()].map(([index, line]) => (
            <LineRow
              key={index}
              {...{ team, recap, line, isDated }}
              total={totals.ofLine(index)}
              onChange={(edited) => onChange(lines.with(index, edited))}
            />
          ))}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row" colSpan={2}>
              Scratch
            </th>
            {games.map((game) => (
              <td key={game} className="num">
                {totals.ofGame(game)}
              </td>
            ))}
            <td className="num">{totals.series}</td>
            {isDated && <td />}
          </tr>
        </tfoot>
      </table>
      <div className="row tight">
        <Action
          look="small quiet"
          onClick={() => onChange([...lines, blankLine(firstGap ?? rules.teamSize + 1, null, rules)])}
        >
          Add a line<span className="sr-only"> for {name}</span>
        </Action>
        {scores.length === 0 && (
          <Action
            look="small quiet"
            onClick={() => onChange(lines.map((line) => (line.position > rules.teamSize ? line : absent(line))))}
          >
            <span className="sr-only">{name}</span> Did not show
          </Action>
        )}
      </div>
    </div>
  )
}
