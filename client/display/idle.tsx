import type { Notice } from '../../shared/api/notices.ts'
import { lanesTitle } from '../../shared/lane/pages.ts'
import { Marquee } from '../ui/marquee.tsx'
import { FollowCode } from './follow-code.tsx'
import { HonourRoll } from './honour-roll.tsx'
import { isLong } from './message.tsx'
import { useAlley, useNotice } from './topics.ts'

function standingOf(notice: Notice | undefined): string {
  if (notice?.outOfOrder) return 'Out of order'
  return notice?.heldFor ? `Reserved for ${notice.heldFor}` : 'Ready to bowl'
}

export function Idle({ lanes, problem, isKnown }: { lanes: number[]; problem?: string; isKnown: boolean }) {
  const alley = useAlley()
  const [first = 0, second = first] = lanes
  const notice = useNotice(first)
  const [one, other] = [standingOf(notice), standingOf(useNotice(second))]
  const standing = one === other ? one : `${first}: ${one} · ${second}: ${other}`
  const message = notice?.idleMessage ?? ''
  return (
    <div className="idle">
      <div className="showcase">
        <div className="welcome">
          <Marquee name={alley?.name} />
          <p className="idle-lane sign">{lanesTitle(lanes)}</p>
          <p className="idle-words">{problem ?? (isKnown ? standing : 'Connecting…')}</p>
        </div>
        <HonourRoll />
      </div>
      <div className="approach">
        <p className={isLong(message) ? 'idle-message long' : 'idle-message'} dir="auto">
          {message}
        </p>
        {!problem && <FollowCode lanes={lanes} />}
      </div>
    </div>
  )
}
