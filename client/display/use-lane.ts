import { useEffect, useState } from 'react'
import type { PartyView, Patch } from '../../shared/lane/view-schemas.ts'
import { useLaneView } from '../live/hooks.ts'
import { justBowled } from '../ui/spoken.ts'
import { cheerFor } from './cheer.ts'

const NEWS_MS = { none: 2000, spare: 2500, strike: 3000, turkey: 4000, perfect: 10_000 }

/** A lane's view, and for a few seconds the ball that was just bowled. Only a patch brings one, so none replays. */
export function useLane(number: number) {
  const watched = useLaneView(number)
  const { view, patch } = watched
  const [stale, setStale] = useState<Patch | null>(patch)
  const ball = patch === stale ? null : justBowled(view, patch)
  const cheer = ball && cheerFor(ball.card, ball.number)
  const lasts = NEWS_MS[cheer?.kind ?? 'none']
  useEffect(() => {
    const timer = setTimeout(() => setStale(patch), lasts)
    return () => clearTimeout(timer)
  }, [patch, lasts])
  return { ...watched, number, party: view?.party ?? null, ball, cheer }
}

type ShownLane = ReturnType<typeof useLane>

export interface Playing {
  lane: ShownLane
  party: PartyView
}
