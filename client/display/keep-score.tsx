import { useState } from 'react'
import type { askToScore, Ticket } from '../../shared/api/screens.ts'
import { consolePage } from '../../shared/lane/pages.ts'
import type { PartyView } from '../../shared/lane/view-schemas.ts'
import { call } from '../live/call.ts'
import { useLink } from '../live/hooks.ts'
import { useAction } from '../ui/use-action.ts'
import { useTicket } from '../ui/use-ticket.ts'

const ENDINGS = {
  waiting: '',
  declined: 'The desk said no for now.',
  expired: 'The request ran out. Please ask again.',
}

/** Asks the desk for the party's console. In a match one phone keeps score for both teams. */
export function KeepScore({ lane, party, opponents }: { lane: number; party: PartyView; opponents?: number }) {
  const lanes = opponents ? [Math.min(lane, opponents), Math.max(lane, opponents)] : [lane]
  const you = useLink().hello?.you
  const [ticket, setTicket] = useState<Ticket | null>(null)
  const outcome = useTicket(ticket)
  const { run, busy, error } = useAction()
  const ask = async () => setTicket(await call<typeof askToScore>({ method: 'POST', path: '/api/v1/asks' }, { lanes }))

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
  if (ticket && outcome === 'waiting') {
    return (
      <p className="aside" role="status">
        Waiting for the desk. Your number is <b>{ticket.code}</b>.
      </p>
    )
  }
  const trouble = error ?? ENDINGS[outcome]
  return (
    <>
      {trouble && (
        <p className="aside" role="alert">
          {trouble}
        </p>
      )}
      <button type="button" className="pill loud" disabled={busy} onClick={() => run(ask)}>
        Ask to keep score
      </button>
    </>
  )
}
