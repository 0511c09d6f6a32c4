import { useEffect, useRef, useState } from 'react'
import { holes } from '../../shared/lane/line.ts'
import type { Party } from '../../shared/lane/state.ts'
import { SheetEditor } from '../editors/sheet-editor.tsx'
import { isUnnamed } from '../editors/unnamed.ts'
import { useAim } from '../pad/use-aim.ts'
import { Controls } from './controls.tsx'
import { Heading } from './heading.tsx'
import { LineupDialog, NamesDialog } from './lineup-dialog.tsx'
import type { Question } from './queue/choices.ts'
import type { Entry } from './queue/entry.ts'
import type { SideProps } from './side.tsx'

export interface ScoringProps extends SideProps {
  party: Party
  waiting: Entry[]
  question: Question | null
}

function spotsOf({ command }: Entry, game: number) {
  const spot = command.type === 'roll' ? command.at : command.type === 'correct' && command
  return spot && spot.game === game ? [spot] : []
}

/** A party's score sheet, and the pad beside it. */
export function Scoring(props: ScoringProps) {
  const { number, party, waiting, keeper, isPair, hasKeyboard } = props
  const { send } = keeper
  const { current } = party
  const { target, aimAt } = useAim(party)
  const [dialog, setDialog] = useState<'lineup' | 'names'>()
  const sheet = useRef<HTMLDivElement>(null)
  const turn = target && `${target.bowler} ${target.frame} ${target.ball}`
  useEffect(() => {
    if (turn) sheet.current?.querySelector('tr.up')?.scrollIntoView({ block: 'nearest' })
  }, [turn])
  const [hole] = current.lines.flatMap((line) =>
    line.left ? [] : holes(line).map((frame) => ({ ...line.seat, frame })),
  )
  const editor = { party, send, onClose: () => setDialog(undefined) }
  return (
    <section className="side" aria-label={`Lane ${number}`}>
      <div className="sheet">
        <Heading party={party} isPair={isPair} hasKeyboard={hasKeyboard} />
        {party.seats.some(isUnnamed) && (
          <button type="button" className="button prompt" onClick={() => setDialog('names')}>
            Enter your names
          </button>
        )}
        {hole && !target?.isOutOfTurn && (
          <button
            type="button"
            className="button danger prompt"
            onClick={() => aimAt({ bowler: hole.id, frame: hole.frame })}
          >
            Frame {hole.frame} waits for a ball: <bdi className="truncate">{hole.name}</bdi>
          </button>
        )}
        <div ref={sheet} className="scroll">
          <SheetEditor
            party={party}
            send={send}
            up={target}
            beside={isPair}
            waiting={waiting.flatMap((entry) => spotsOf(entry, current.number))}
            onName={(bowler) => aimAt({ bowler })}
          />
        </div>
      </div>
      <Controls {...props} target={target} onAimed={() => aimAt()} onLineup={() => setDialog('lineup')} />
      {dialog === 'lineup' && <LineupDialog {...editor} />}
      {dialog === 'names' && <NamesDialog {...editor} />}
    </section>
  )
}
