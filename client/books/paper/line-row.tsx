import type { Recap } from '../../../shared/api/league-reports.ts'
import { upTo } from '../../../shared/lists.ts'
import { classes } from '../../ui/classes.ts'
import { BowlerOptions } from '../editing/bowler-options.tsx'
import { numberIn } from '../editing/form.tsx'
import { useLeague } from '../league-context.ts'
import { makeCell } from './cell.ts'
import { moveInGrid } from './grid-keys.ts'
import { type PaperLine, scoreAt } from './lines.ts'

interface LineRowProps {
  team: number
  recap: Recap
  line: PaperLine
  total: string
  isDated: boolean
  onChange(line: PaperLine): void
}

export function LineRow({ team, recap, line, total, isDated, onChange }: LineRowProps) {
  const { bowlerName, teamName } = useLeague()
  const { rules } = recap
  const place = `${teamName(team)}, place ${line.position}`
  const name = line.bowler === null ? place : bowlerName(line.bowler)
  const onLanes = recap.scores.filter((it) => it.source === 'lanes' && it.team === team && it.bowler === line.bowler)
  return (
    <tr>
      <td>
        <select
          className="place"
          aria-label={`${name}: place`}
          value={Math.min(line.position, rules.teamSize + 1)}
          onChange={(event) => onChange({ ...line, position: Number(event.target.value) })}
        >
          {upTo(rules.teamSize + 1).map((position) => (
            <option key={position} value={position} label={position > rules.teamSize ? 'Pacer' : `${position}`} />
          ))}
        </select>
      </td>
      <td className="who">
        <select
          aria-label={place}
          value={line.bowler ?? ''}
          onChange={(event) => onChange({ ...line, bowler: numberIn(event.target.value) ?? null })}
        >
          <option value="">Nobody</option>
          <BowlerOptions team={team} />
        </select>
      </td>
      {upTo(rules.gamesPerNight).map((game) => {
        const text = line.cells[game - 1] ?? ''
        const read = scoreAt(line, game, rules)
        const isFromLanes = onLanes.some((score) => score.game === game && makeCell(score) === text)
        return (
          <td key={game} className="num">
            <input
              className={classes('cell', isFromLanes && 'from-lanes')}
              aria-label={`${name}, game ${game}`}
              aria-invalid={!read.ok}
              title={read.ok ? undefined : read.error}
              autoComplete="off"
              maxLength={8}
              value={text}
              onKeyDown={(event) => moveInGrid(event, rules.gamesPerNight)}
              onChange={(event) => onChange({ ...line, cells: line.cells.with(game - 1, event.target.value) })}
            />
          </td>
        )
      })}
      <td className="num">{total}</td>
      {isDated && (
        <td>
          <input
            type="date"
            aria-label={`${name}: bowled on`}
            value={line.bowledOn}
            onChange={(event) => onChange({ ...line, bowledOn: event.target.value })}
          />
        </td>
      )}
    </tr>
  )
}
