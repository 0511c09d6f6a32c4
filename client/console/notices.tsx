import { alleyTopic } from '../../shared/api/alley.ts'
import { noticeTopic } from '../../shared/api/notices.ts'
import { consolePage } from '../../shared/lane/pages.ts'
import { useSignal, useTopic } from '../live/hooks.ts'
import { Alert } from '../ui/alert.tsx'
import { entriesFor, partyOf } from './queue/entry.ts'
import type { Outbox } from './queue/outbox.ts'
import { WaitingList } from './waiting-list.tsx'

/** What the desk has to say, and whatever keeps balls from being saved. */
export function Notices({ lanes, outbox }: { lanes: number[]; outbox: Outbox }) {
  const { entries, trouble, note, isKept } = useSignal(outbox.state)
  const fault = useTopic(alleyTopic)?.fault
  const notices = [useTopic(noticeTopic, lanes[0]), useTopic(noticeTopic, lanes.at(-1))]
  const messages = new Set(notices.flatMap((notice) => notice?.message?.text ?? []))
  const unsaved = fault ? `Balls cannot be saved: ${fault}.` : entries.length > 0 && trouble
  return (
    <div className="notices">
      <Alert>{unsaved && `${unsaved} Tell the desk. What you enter waits here, and is sent again by itself.`}</Alert>
      <Alert>
        {!isKept && entries.length > 0 && 'This browser will not store waiting balls. Keep this page open.'}
      </Alert>
      {[...messages].map((text) => (
        <Alert key={text} tone="warn">
          <b>From the desk:</b> <bdi>{text}</bdi>
        </Alert>
      ))}
      <Alert tone="info">{note}</Alert>
      {entries.map((entry) => {
        const { doubt, command } = entry
        if (!doubt || (doubt.kind !== 'stuck' && lanes.includes(command.lane))) return null
        const waiting = entriesFor(entries, partyOf(entry))
        return (
          <Alert key={command.id} tone="warn">
            {doubt.kind === 'stuck' ? (
              `Not saved for lane ${command.lane}. ${doubt.message}`
            ) : (
              <a href={consolePage([command.lane])}>A ball for lane {command.lane} needs a decision.</a>
            )}
            <WaitingList entries={waiting} onDiscard={() => outbox.resolve(waiting, [])} />
          </Alert>
        )
      })}
    </div>
  )
}
