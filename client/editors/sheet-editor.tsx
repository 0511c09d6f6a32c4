import { useState } from 'react'
import { gameOf, gamesOf, whoIsUp } from '../../shared/lane/game.ts'
import type { Party } from '../../shared/lane/state.ts'
import { cardOf } from '../../shared/lane/view.ts'
import type { Card } from '../../shared/lane/view-schemas.ts'
import { seriesOf } from '../../shared/overhead/totals.ts'
import { Scorecard, type Spot } from '../ui/scorecard.tsx'
import { FrameDialog } from './frame-dialog.tsx'
import type { EditorProps } from './send.ts'

interface Props extends EditorProps {
  /** In the current game: where the next ball goes, if not to whoever is up, and the frames not yet saved. */
  up?: Spot | null
  waiting?: readonly Spot[]
  /** Keeps names beside the frames on a phone, where two sheets share the screen. */
  beside?: boolean
  onName?(bowler: number): void
}

function noteOf(party: Party, card: Card, isCurrent: boolean): string {
  const notes = [
    card.status !== 'bowling' && card.status,
    card.pacer && 'pacer',
    card.handicap !== 0 && `hdcp ${card.handicap}`,
    card.noTap && `${card.noTap} no-tap`,
    card.bumpers && 'bumpers',
    isCurrent && party.earlier.length > 0 && `series ${seriesOf(card)}`,
  ]
  return notes.filter(Boolean).join(' · ')
}

/** The scorecards of a party's games. A tap on any frame corrects it. */
export function SheetEditor({ party, send, up, waiting, beside, onName }: Props) {
  // A look at an earlier game ends with the next thing entered in the current one.
  const [look, setLook] = useState({ game: 0, during: party.current.lines })
  const [editing, setEditing] = useState<Spot & { game: number }>()
  const game = (look.during === party.current.lines && gameOf(party, look.game)) || party.current
  const isCurrent = game === party.current
  const rows = game.lines.filter((line) => !(isCurrent && line.left)).map((line) => cardOf(party, line))
  const turn = up === undefined ? whoIsUp(game) : up
  return (
    <div className="stack tight">
      {party.earlier.length > 0 && (
        <div className="tabs">
          {gamesOf(party).map(({ number }) => (
            <button
              key={number}
              type="button"
              aria-pressed={number === game.number}
              onClick={() => setLook({ game: number, during: party.current.lines })}
            >
              Game {number}
            </button>
          ))}
        </div>
      )}
      <Scorecard
        label={`Game ${game.number}`}
        rows={rows}
        beside={beside}
        up={isCurrent && party.closedAt === null && !party.practice ? turn : null}
        waiting={isCurrent ? waiting : undefined}
        note={(card) => noteOf(party, card, isCurrent)}
        onFrame={({ id }, frame) => setEditing({ game: game.number, bowler: id, frame })}
        onName={isCurrent && onName ? ({ id }) => onName(id) : undefined}
      />
      {editing && <FrameDialog {...editing} party={party} send={send} onClose={() => setEditing(undefined)} />}
    </div>
  )
}
