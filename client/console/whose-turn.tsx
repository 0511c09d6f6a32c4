import { type Target, upName } from '../../shared/lane/aim.ts'
import { matchLane } from '../../shared/lane/rotation.ts'
import type { Party } from '../../shared/lane/state.ts'

export function WhoseTurn({ party, target, onCancel }: { party: Party; target: Target; onCancel(): void }) {
  return (
    <div className={target.isOutOfTurn ? 'turn aside' : 'turn'}>
      <div className="grow">
        {target.isOutOfTurn && (
          <button type="button" className="link" onClick={onCancel}>
            Out of turn: cancel
          </button>
        )}
        <bdi className="who truncate">{upName(party, target)}</bdi>
      </div>
      <dl>
        {Object.entries({
          ...(party.match && { Lane: matchLane(party.lane, party.current.number, target.frame) }),
          Frame: target.frame,
          Ball: target.ball,
        }).map(([term, number]) => (
          <div key={term}>
            <dt>{term}</dt>
            <dd>{number}</dd>
          </div>
        ))}
      </dl>
    </div>
  )
}
