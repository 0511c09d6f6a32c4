import { useState } from 'react'
import type { ReplyOf } from '../../../shared/api/endpoint.ts'
import type { getParty } from '../../../shared/api/history.ts'
import { sheetLineOf } from '../../../shared/history/score-sheet.ts'
import type { Moment } from '../../../shared/history/story.ts'
import { gameOf } from '../../../shared/lane/game.ts'
import type { Game, Party } from '../../../shared/lane/state.ts'
import { noteOn } from '../../ui/party-sheet.tsx'
import { Scorecard, type Spot } from '../../ui/scorecard.tsx'
import { Correction } from './correction.tsx'
import { EventLog } from './event-log.tsx'

interface ReplayProps {
  log: ReplyOf<typeof getParty>
  story: Moment[]
  party: Party
  game: Game
}

/** One game as it stands, or as it stood after any event of its log. Only as it stands can it be corrected. */
export function Replay({ log, story, party, game }: ReplayProps) {
  const [stop, setStop] = useState<number>()
  const [editing, setEditing] = useState<Spot>()
  const moments = story.filter((moment) => moment.game === game.number)
  const last = moments.length - 1
  const at = stop ?? last
  const moment = moments[at]
  const goTo = (index: number) => setStop(index < last ? Math.max(0, index) : undefined)
  const then = (stop !== undefined && moment?.party) || party
  const shown = gameOf(then, game.number)
  const step = (label: string, to: number) => (
    <button type="button" className="button" onClick={() => goTo(to)}>
      {label}
    </button>
  )
  return (
    <div className="replay">
      <div className="stack">
        <Scorecard
          label={`Game ${game.number}`}
          rows={shown?.lines.map((line) => sheetLineOf(then, shown, line)) ?? []}
          selected={stop === undefined ? null : moment?.spot}
          note={noteOn}
          onFrame={stop === undefined ? ({ id }, frame) => setEditing({ bowler: id, frame }) : undefined}
        />
        <div className="row">
          {step('Start', 0)}
          {step('Back', at - 1)}
          <input
            className="grow"
            type="range"
            aria-label="Step through the game"
            aria-valuetext={moment?.words}
            max={last}
            value={at}
            onChange={({ target }) => goTo(target.valueAsNumber)}
          />
          {step('Forward', at + 1)}
          {step('End', last)}
        </div>
        <p className="muted" role="status">
          {stop === undefined ? 'The game as it stands. Choose any frame to correct it.' : moment?.words}
        </p>
      </div>
      <EventLog moments={moments} at={at} senders={log.senders} onStop={goTo} />
      {editing && (
        <Correction
          {...editing}
          game={game.number}
          party={party}
          epoch={log.epoch}
          onClose={() => setEditing(undefined)}
        />
      )}
    </div>
  )
}
