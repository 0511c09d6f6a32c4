import { floorTopic } from '../../../shared/api/floor.ts'
import { useTopic } from '../../live/hooks.ts'
import { Calls } from './calls.tsx'

export function CallsBanner() {
  return <Calls calls={useTopic(floorTopic)?.calls ?? []} />
}
