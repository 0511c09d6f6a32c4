import { lanesTitle } from '../../shared/lane/pages.ts'
import { Marquee } from '../ui/marquee.tsx'
import { FollowCode } from './follow-code.tsx'
import { useAlley } from './topics.ts'

export function Idle({ lanes, problem, isKnown }: { lanes: number[]; problem?: string; isKnown: boolean }) {
  const alley = useAlley()
  return (
    <div className="idle">
      <div className="welcome">
        <Marquee name={alley?.name} />
        <p className="idle-lane sign">{lanesTitle(lanes)}</p>
        <p className="idle-words">{problem ?? (isKnown ? 'Ready to bowl' : 'Connecting…')}</p>
      </div>
      {!problem && <FollowCode lanes={lanes} />}
    </div>
  )
}
