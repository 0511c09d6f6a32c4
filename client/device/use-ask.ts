import { useState } from 'react'
import type { askToScore, Ticket } from '../../shared/api/screens.ts'
import { call } from '../live/call.ts'
import { useAction } from '../ui/use-action.ts'
import { useTicket } from './use-ticket.ts'

const ENDINGS = {
  waiting: null,
  declined: 'The desk said no for now.',
  expired: 'The desk did not answer in time. Please ask again.',
}

/** Asks the desk to let this phone keep score. `number` is what the desk sees too, while the request waits. */
export function useAsk(lanes: number[]) {
  const [ticket, setTicket] = useState<Ticket | null>(null)
  const outcome = useTicket(ticket)
  const { run, busy, error } = useAction()
  const ask = () =>
    run(() => call<typeof askToScore>({ method: 'POST', path: '/api/v1/asks' }, { lanes }).then(setTicket))
  return { ask, busy, number: outcome === 'waiting' ? ticket?.code : undefined, trouble: error ?? ENDINGS[outcome] }
}
