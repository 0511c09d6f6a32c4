import { useState } from 'react'
import { callDesk, endCall, noticeTopic } from '../../shared/api/notices.ts'
import { call } from '../live/call.ts'
import { useTopic } from '../live/hooks.ts'
import { Alert } from '../ui/alert.tsx'
import { Dialog } from '../ui/dialog.tsx'
import { useAction } from '../ui/use-action.ts'

const REASONS = ['Pins are stuck', 'A ball did not come back', 'Bumpers', 'More games or time', 'Something else']

function CallDialog({ lanes, calling, onClose }: { lanes: number[]; calling: number[]; onClose(): void }) {
  const [lane, setLane] = useState(calling[0] ?? lanes[0] ?? 1)
  const { run, busy, error } = useAction()
  const choice = (label: string, action: () => Promise<unknown>) => (
    <button
      key={label}
      type="button"
      className="button large"
      disabled={busy}
      onClick={() => run(() => action().then(onClose))}
    >
      {label}
    </button>
  )
  return (
    <Dialog title="Call the desk" onClose={onClose}>
      {lanes.length > 1 && (
        <div className="tabs">
          {lanes.map((number) => (
            <button key={number} type="button" aria-pressed={number === lane} onClick={() => setLane(number)}>
              To lane {number}
            </button>
          ))}
        </div>
      )}
      {calling.includes(lane) && <p>The desk has been called, and has not answered yet.</p>}
      <div className="stack tight">
        {calling.includes(lane)
          ? choice('Take the call back', () => call(endCall, { lane }))
          : REASONS.map((reason) => choice(reason, () => call(callDesk, { lane, reason })))}
      </div>
      <Alert>{error}</Alert>
    </Dialog>
  )
}

export function CallDesk({ lanes }: { lanes: number[] }) {
  const notices = [useTopic(noticeTopic, lanes[0]), useTopic(noticeTopic, lanes.at(-1))]
  const calling = lanes.filter((_, side) => notices[side]?.calling)
  const [isAsking, setAsking] = useState(false)
  return (
    <>
      <button
        type="button"
        className={calling.length > 0 ? 'button accent' : 'button quiet'}
        onClick={() => setAsking(true)}
      >
        {calling.length > 0 ? 'Desk called' : 'Call desk'}
      </button>
      {isAsking && <CallDialog lanes={lanes} calling={calling} onClose={() => setAsking(false)} />}
    </>
  )
}
