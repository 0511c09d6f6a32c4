import { useEffect } from 'react'
import type { identifyTopic, stayPaired } from '../../shared/api/screens.ts'
import { consolePage, lanesTitle, overheadPage } from '../../shared/lane/pages.ts'
import { call } from '../live/call.ts'
import { useLink, useTopic } from '../live/hooks.ts'

const RENEW_MS = 86_400_000

/** A renewal that fails has some 400 more days in which to work. */
const renew = () => call<typeof stayPaired>({ method: 'POST', path: '/api/v1/pair/renew' }).catch(() => undefined)

function Nameplate({ id, label, lanes }: { id: number; label: string; lanes: number[] }) {
  if (!useTopic<typeof identifyTopic>({ name: 'identify' }, id)) return null
  return (
    <div className="nameplate" role="status">
      <bdi className="sign">{label}</bdi>
      {lanes.length > 0 && lanesTitle(lanes)}
    </div>
  )
}

/** Has a paired device obey the desk: it goes to the lanes that it is pointed at, and shows its name when asked. */
export function Mounted({ kind }: { kind: 'display' | 'scorekeeper' }) {
  const you = useLink().hello?.you
  const mine = you?.role === kind ? you : undefined
  const page = mine?.lanes.length ? (kind === 'display' ? overheadPage : consolePage)(mine.lanes) : null
  useEffect(() => {
    if (page && page !== location.pathname) location.replace(page)
  }, [page])
  useEffect(() => {
    if (!page) return
    const timer = setInterval(renew, RENEW_MS)
    renew()
    return () => clearInterval(timer)
  }, [page])
  return mine?.key ? <Nameplate id={mine.key} label={mine.label} lanes={mine.lanes} /> : null
}
