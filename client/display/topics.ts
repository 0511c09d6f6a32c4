import type { alleyTopic } from '../../shared/api/alley.ts'
import { useTopic } from '../live/hooks.ts'

// Topics go by name here, since their schemas would load zod.

export const useAlley = () => useTopic<typeof alleyTopic>({ name: 'alley' })
