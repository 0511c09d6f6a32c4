import { useEffect, useState } from 'react'
import type { listLanes } from '../../shared/api/lanes.ts'
import type { PartyView } from '../../shared/lane/view-schemas.ts'
import { call } from '../live/call.ts'
import { useLane } from './use-lane.ts'

/** A reload keeps to the same party, since the address holds its id under the lane that was first opened. */
const addressKey = (start: number) => `party${start}`

function keep(start: number, party: number | null): void {
  const query = new URLSearchParams(location.search)
  if (party === null) query.delete(addressKey(start))
  else query.set(addressKey(start), String(party))
  history.replaceState(null, '', `?${query}`)
}

/** Follows the party that is on a lane, or the next to open it, wherever it moves. Its last scores outlast it. */
export function useFollowed(start: number) {
  const [id, setId] = useState(() => Number(new URLSearchParams(location.search).get(addressKey(start))) || null)
  const [number, setNumber] = useState(start)
  const [last, setLast] = useState<PartyView | null>(null)
  const [isGone, setGone] = useState(false)
  const lane = useLane(number)
  const { view } = lane
  const here = lane.party && (id === null || lane.party.id === id) ? lane.party : null

  useEffect(() => keep(start, id), [start, id])
  useEffect(() => {
    if (here) {
      setId(here.id)
      setLast(here)
      setGone(false)
    }
    if (here || !view || id === null) return
    let isWanted = true
    call<typeof listLanes>({ method: 'GET', path: '/api/v1/lanes' }).then(
      (lanes) => {
        const found = lanes.find(({ party }) => party?.id === id)
        if (isWanted && found) setNumber(found.lane)
        else if (isWanted) setGone(true)
      },
      // The link brings a new view when the server is back, and the search starts again.
      () => undefined,
    )
    return () => {
      isWanted = false
    }
  }, [here, view, id])

  const followNext = () => {
    setId(null)
    setLast(null)
    setGone(false)
  }
  return { lane, party: here ?? last, isHere: here !== null, isGone, followNext }
}

export type Followed = ReturnType<typeof useFollowed>
