import { useEffect, useState } from 'react'
import type { showCode, Ticket } from '../../shared/api/screens.ts'
import { useTicket } from '../device/use-ticket.ts'
import { call } from '../live/call.ts'

const RETRY_MS = 5000

/** Shows a code for as long as the page is open, so that nobody types a path with a remote control. */
export function NewScreen() {
  const [ticket, setTicket] = useState<Ticket | null>(null)
  const needsCode = useTicket(ticket) !== 'waiting' || ticket === null
  useEffect(() => {
    if (!needsCode) return
    const ask = () =>
      call<typeof showCode>({ method: 'POST', path: '/api/v1/tickets' }).then(setTicket, () => setTicket(null))
    const timer = setInterval(ask, RETRY_MS)
    ask()
    return () => clearInterval(timer)
  }, [needsCode])
  return (
    <section className="panel">
      <h2>Setting up this screen?</h2>
      <p className="code">{needsCode ? '····' : ticket.code}</p>
      <p>At the front desk, choose Screens, then Add a TV, and enter this code.</p>
    </section>
  )
}
