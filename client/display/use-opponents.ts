import { pairMate } from '../../shared/lane/rotation.ts'
import type { PartyView } from '../../shared/lane/view-schemas.ts'
import { useLaneView } from '../live/hooks.ts'

/** The team that a party is bowling against, and the lane that it started on. */
export function useOpponents(lane: number, party?: PartyView): { lane: number; party: PartyView } | undefined {
  const mate = party?.match ? pairMate(lane) : lane
  const other = useLaneView(mate).view?.party
  return party?.match && other?.match?.id === party.match.id ? { lane: mate, party: other } : undefined
}
