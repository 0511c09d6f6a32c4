import { floorTopic } from '../../../shared/api/floor.ts'
import { nightsTopic } from '../../../shared/api/night.ts'
import { useTopic } from '../../live/hooks.ts'
import { useClock } from '../shell/alley.ts'

/** Reads a night again when the books change, a lane comes free or is taken, or a new day begins. */
export function useNightReading() {
  const changes = useTopic(nightsTopic)?.changes
  const floor = useTopic(floorTopic)
  const { today } = useClock()
  const lanes = floor?.lanes.map(({ status, freeAt }) => (freeAt === null ? status : 'busy'))
  return {
    version: [changes, today(), lanes, floor?.outages, floor?.bookings],
    enabled: changes !== undefined && floor !== undefined,
  }
}
