import { useEffect, useState } from 'react'
import type { claimKey, Ticket } from '../../shared/api/screens.ts'
import { call } from '../live/call.ts'

const POLL_MS = 1500

type Outcome = 'waiting' | 'declined' | 'expired'

/** Waits for the desk's answer to a ticket. Once it is granted the device has its key, and goes to its page. */
export function useTicket(held: Ticket | null): Outcome {
  const ticket = held?.ticket
  const [last, setLast] = useState<{ ticket: string; status: Outcome }>()
  useEffect(() => {
    if (!ticket) return
    let isWanted = true
    const poll = async () => {
      if (!isWanted) return
      const claim = call<typeof claimKey>({ method: 'POST', path: '/api/v1/tickets/claim' }, { ticket })
      const answer = await claim.catch(() => ({ status: 'waiting' as const }))
      if (answer.status === 'granted') location.replace(answer.page)
      else if (answer.status === 'waiting') setTimeout(poll, POLL_MS)
      else setLast({ ticket, status: answer.status })
    }
    setTimeout(poll, POLL_MS)
    return () => {
      isWanted = false
    }
  }, [ticket])
  return last && last.ticket === ticket ? last.status : 'waiting'
}
