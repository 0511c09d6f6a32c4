import { useEffect, useState } from 'react'
import { listLanes } from '../../shared/api/lanes.ts'
import { consolePage, lanesOfPage, lanesTitle } from '../../shared/lane/pages.ts'
import { call } from '../live/call.ts'
import { useLive } from '../live/hooks.ts'

/** The lanes of this page. On a guest's phone they are wherever its parties are now. */
export function useLanes(): number[] {
  const { link } = useLive()
  const [lanes, setLanes] = useState(() => [...new Set(lanesOfPage(location.pathname))])
  useEffect(() => {
    async function follow() {
      const parties = link.state.get().hello?.you.parties ?? []
      if (parties.length === 0) return
      // If this fails the server is lost, and its next hello asks again.
      const all = await call(listLanes).catch(() => [])
      const found = all.filter(({ party }) => party && parties.includes(party.id)).map(({ lane }) => lane)
      if (found.length > 0) setLanes((shown) => (String(shown) === String(found) ? shown : found))
    }
    const onEvent = (_seq: number, { fact }: { fact: { type: string } }) => void (fact.type === 'left' && follow())
    const stop = link.onEveryHello(follow)
    link.socket.on('lane:event', onEvent)
    return () => {
      stop()
      link.socket.off('lane:event', onEvent)
    }
  }, [link])
  useEffect(() => {
    history.replaceState(null, '', consolePage(lanes) + location.hash)
    document.title = `${lanesTitle(lanes)} · Keep score · Pinfall`
  }, [lanes])
  return lanes
}
