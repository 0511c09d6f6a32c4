import { noticeTopic } from '../../shared/api/notices.ts'
import { consolePage } from '../../shared/lane/pages.ts'
import { pairMate } from '../../shared/lane/rotation.ts'
import type { Send } from '../editors/send.ts'
import { useLaneState, useLink, useTopic } from '../live/hooks.ts'
import { Alert } from '../ui/alert.tsx'
import { Empty } from '../ui/empty.tsx'
import { NamesForm } from './names-form.tsx'

export function FreeLane({ number, send }: { number: number; send: Send }) {
  const you = useLink().hello?.you
  const notice = useTopic(noticeTopic, number)
  const fact = useLaneState(number).event?.fact
  const isDesk = you?.role === 'desk'
  if (!isDesk && !you?.lanes.includes(number))
    return <Empty title="Thanks for bowling">The party has left lane {number}.</Empty>
  if (notice?.paired) {
    return (
      <Empty title={`Lane ${number} is in use`}>
        The league team on lane {pairMate(number)} bowls here too. Its score is kept on that lane.
      </Empty>
    )
  }
  if (notice?.outOfOrder) return <Empty title={`Lane ${number} is out of order`}>The desk will find you another.</Empty>
  if (notice?.heldFor && !isDesk) {
    return (
      <Empty title={`Lane ${number} is held`}>
        <bdi>{notice.heldFor}</bdi>
      </Empty>
    )
  }
  const open = (names: string[]) => send({ type: 'open', bowlers: names.filter(Boolean).map((name) => ({ name })) })
  return (
    <div className="card stack">
      <h2>Lane {number} is free</h2>
      {fact?.type === 'left' && (
        <Alert tone="info">
          The party moved to {isDesk ? <a href={consolePage([fact.to])}>lane {fact.to}</a> : `lane ${fact.to}`}, with
          its scores.
        </Alert>
      )}
      <p>Who is bowling?</p>
      <NamesForm first={['', '']} action="Start bowling" onNames={open} />
    </div>
  )
}
