import { useState } from 'react'
import { callDesk, endCall, noticeTopic } from '../../shared/api/notices.ts'
import { call } from '../live/call.ts'
import { useTopic } from '../live/hooks.ts'
import { Alert } from '../ui/alert.tsx'
import { Dialog } from '../ui/dialog.tsx'
import { useAction } from '../ui/use-action.ts'

const REASONS = ['Pins are stuck', 'A ball did not come back', 'Bumpers', 'More games or time', 'Something else']

function CallDialog({ lane, isCalling, onClose }: { lane: number; isCalling: boolean; onClose(): void }) {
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
      {isCalling && <p>The desk has been called, and has not answered yet.</p>}
      <div className="stack tight">
        {isCalling
          ? choice('Take the call back', () => call(endCall, { lane }))
          : REASONS.map((reason) => choice(reason, () => call(callDesk, { lane, reason })))}
      </div>
      <Alert>{error}</Alert>
    </Dialog>
  )
}

export function CallDesk({ lane }: { lane: number }) {
  const isCalling = useTopic(noticeTopic, lane)?.calling ?? false
  const [isAsking, setAsking] = useState(false)
  return (
    <>
      <button type="button" className={isCalling ? 'button accent' : 'button quiet'} onClick={() => setAsking(true)}>
        {isCalling ? 'Desk called' : 'Call desk'}
      </button>
      {isAsking && <CallDialog lane={lane} isCalling={isCalling} onClose={() => setAsking(false)} />}
    </>
  )
}
