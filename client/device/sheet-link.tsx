import { useEffect, useState } from 'react'
import type { getSheetLink } from '../../shared/api/history.ts'
import { call } from '../live/call.ts'
import { useLink } from '../live/hooks.ts'

interface Props {
  lane: number
  /** Undefined once it has left. */
  party: number | undefined
  hidden?: boolean
  className?: string
}

/** The server gives the link only while the party is on its lane, so it is fetched early and kept. */
export function SheetLink({ lane, party, hidden, className = 'pill' }: Props) {
  const [path, setPath] = useState<string>()
  const isWanted = useLink().status === 'online' && !path
  useEffect(() => {
    if (!isWanted || party === undefined) return
    call<typeof getSheetLink>({ method: 'GET', path: '/api/v1/lanes/:lane/score-sheet' }, { lane, party }).then(
      (link) => setPath(link.path),
      () => undefined,
    )
  }, [isWanted, lane, party])
  if (!path || hidden) return null
  return (
    <a className={className} href={path}>
      Score sheet to keep
    </a>
  )
}
