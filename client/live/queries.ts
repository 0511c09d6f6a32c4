import { keepPreviousData, QueryClient, useMutation, useQuery, useQueryClient } from '@tanstack/react-query'
import type { Endpoint, ReplyOf, RequestOf } from '../../shared/api/endpoint.ts'
import { type CallError, call } from './call.ts'
import type { Link } from './link.ts'

const callWith = call as <E extends Endpoint>(endpoint: E, input: unknown) => Promise<ReplyOf<E>>

export function newQueryClient(link: Link): QueryClient {
  // The server is on the alley's own network, so whether the browser has the internet says nothing.
  const options = { networkMode: 'always', retry: false } as const
  const client = new QueryClient({ defaultOptions: { queries: options, mutations: options } })
  let key: number | null = null
  link.socket.on('hello', ({ you }) => {
    if (you.key === key) client.invalidateQueries()
    else client.clear()
    key = you.key
  })
  return client
}

interface ReadOptions {
  enabled?: boolean
  /** Shows the last reply while one for other input is on its way. */
  keepPrevious?: boolean
  /** Is not read again merely because the window came back into view. */
  costly?: boolean
  /** Reads again whenever this changes, such as a topic's count of changes. */
  version?: unknown
  /** Reads again this often while the page is in sight. */
  everyMs?: number
}

/** An endpoint's reply. It is read again after any `useWrite`, and after a reconnection. */
export function useRead<E extends Endpoint>(endpoint: E, input?: RequestOf<E>, options: ReadOptions = {}) {
  const { enabled = true, keepPrevious, version, everyMs } = options
  const subject = JSON.stringify([endpoint.method, endpoint.path, input])
  return useQuery<ReplyOf<E>, CallError>({
    queryKey: [subject, version],
    queryFn: () => callWith(endpoint, input),
    enabled,
    refetchOnWindowFocus: !options.costly,
    refetchInterval: everyMs,
    placeholderData: (previous, query) =>
      keepPrevious || query?.queryKey[0] === subject ? keepPreviousData(previous) : undefined,
  })
}

export function useWrite<E extends Endpoint>(endpoint: E, onDone?: (reply: ReplyOf<E>) => void) {
  const client = useQueryClient()
  return useMutation<ReplyOf<E>, CallError, RequestOf<E>>({
    mutationFn: (input) => callWith(endpoint, input),
    onSuccess(reply) {
      onDone?.(reply)
      client.invalidateQueries()
    },
  })
}
