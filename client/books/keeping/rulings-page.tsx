import { useState } from 'react'
import type { Ruling } from '../../../shared/league/schemas.ts'
import { Alert } from '../../ui/alert.tsx'
import { Empty } from '../../ui/empty.tsx'
import { Action } from '../editing/form.tsx'
import { useEdits } from '../editing/use-edits.ts'
import { type OpenLeague, useLeague } from '../league-context.ts'
import { Sheet } from '../sheets/sheet.tsx'
import { RulingDialog } from './ruling-dialog.tsx'

function rulingInWords(ruling: Ruling, { teamName, bowlerName }: OpenLeague): string {
  if (ruling.type === 'points') {
    const { team, week, won, lost, unearned } = ruling
    return `${teamName(team)}, week ${week}: ${won} won, ${lost} lost, ${unearned} unearned`
  }
  const until = ruling.lastWeek ? ` to week ${ruling.lastWeek}` : ''
  return `${bowlerName(ruling.bowler)}: an average of ${ruling.average} from week ${ruling.week}${until}`
}

export function RulingsPage() {
  const league = useLeague()
  const [making, setMaking] = useState<Ruling['type'] | null>(null)
  const { save, error } = useEdits()
  const controls = (
    <>
      <Action look="small primary" onClick={() => setMaking('points')}>
        Rule on points
      </Action>
      <Action look="small primary" onClick={() => setMaking('average')}>
        Rule on an average
      </Action>
    </>
  )
  return (
    <Sheet title="Rulings" controls={controls}>
      <Alert>{error}</Alert>
      {league.rulings.length === 0 && (
        <Empty title="No rulings">A ruling sets a team's points for a week, or the average that a bowler uses.</Empty>
      )}
      <ul className="plain ruled">
        {[...league.rulings.entries()].map(([index, ruling]) => (
          <li key={index} className="row">
            <p className="grow">
              <b>{rulingInWords(ruling, league)}</b>
              <span className="why muted">{ruling.reason}</span>
            </p>
            <Action look="small danger" onClick={() => save([{ type: 'withdrawRuling', index }], { review: true })}>
              Take back
            </Action>
          </li>
        ))}
      </ul>
      {making && <RulingDialog type={making} onClose={() => setMaking(null)} />}
    </Sheet>
  )
}
