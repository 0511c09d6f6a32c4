import { consolePage } from '../../shared/lane/pages.ts'
import { pairOf } from '../../shared/lane/rotation.ts'
import type { PartyView } from '../../shared/lane/view-schemas.ts'
import { useAsk } from '../device/use-ask.ts'
import { useLink } from '../live/hooks.ts'

/** Asks the desk for the party's console. In a match one phone keeps score for both teams. */
export function KeepScore({ lane, party, opponents }: { lane: number; party: PartyView; opponents?: number }) {
  const lanes = opponents ? pairOf(lane) : [lane]
  const you = useLink().hello?.you
  const { ask, busy, number, trouble } = useAsk(lanes)
  if (
    you?.role === 'desk' ||
    (you?.role === 'scorekeeper' && (you.parties.includes(party.id) || you.lanes.includes(lane)))
  ) {
    return (
      <a className="pill loud" href={consolePage(lanes)}>
        Keep score
      </a>
    )
  }
  if (number) {
    return (
      <p className="aside" role="status">
        Waiting for the desk. Your number is <b>{number}</b>.
      </p>
    )
  }
  return (
    <>
      {trouble && (
        <p className="aside" role="alert">
          {trouble}
        </p>
      )}
      <button type="button" className="pill loud" disabled={busy} onClick={ask}>
        Ask to keep score
      </button>
    </>
  )
}
