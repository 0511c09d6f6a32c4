import type { alleyTopic } from '../../shared/api/alley.ts'
import type { honoursTopic } from '../../shared/api/honours.ts'
import type { matchPointsTopic } from '../../shared/api/match-points.ts'
import type { noticeTopic } from '../../shared/api/notices.ts'
import type { PartyView } from '../../shared/lane/view-schemas.ts'
import { useTopic } from '../live/hooks.ts'

// Topics go by name here, since their schemas would load zod.

export const useAlley = () => useTopic<typeof alleyTopic>({ name: 'alley' })

export const useNotice = (lane: number) => useTopic<typeof noticeTopic>({ name: 'notice' }, lane)

export const useHonours = () => useTopic<typeof honoursTopic>({ name: 'honours' })

export function useMatchPoints(party: PartyView | null | undefined) {
  const points = useTopic<typeof matchPointsTopic>({ name: 'matchPoints' }, party?.match?.id)
  return (party?.match && points) || undefined
}
