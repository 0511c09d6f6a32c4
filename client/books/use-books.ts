import type { Endpoint, RequestOf } from '../../shared/api/endpoint.ts'
import { booksTopic } from '../../shared/api/leagues.ts'
import { useTopic } from '../live/hooks.ts'
import { useRead } from '../live/queries.ts'

/** A reading of the books, made again whenever the server says that they have changed. */
export function useBooks<E extends Endpoint>(endpoint: E, input?: RequestOf<E>) {
  const version = useTopic(booksTopic)?.changes
  return useRead(endpoint, input, { version, enabled: version !== undefined, keepPrevious: true })
}
