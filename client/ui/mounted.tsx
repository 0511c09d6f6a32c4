import { useEffect } from 'react'
import type { identifyTopic } from '../../shared/api/screens.ts'
import { consolePage, lanesTitle, overheadPage } from '../../shared/lane/pages.ts'
import { useLink, useTopic } from '../live/hooks.ts'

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
  return mine?.key ? <Nameplate id={mine.key} label={mine.label} lanes={mine.lanes} /> : null
}
