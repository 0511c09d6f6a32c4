import type { Endpoint, ReplyOf, RequestOf } from '../../shared/api/endpoint.ts'
import type { Failure, Problem } from '../../shared/api/lanes.ts'

/** An endpoint, or just its method and path on a page that must not load its schemas. */
type Address<E extends Endpoint> = E | Pick<E, 'method' | 'path'>

type Arguments<E> = RequestOf<E> extends undefined ? [] : [input: RequestOf<E>]

/** The server's refusal, in words that can be shown as they are. */
export class CallError extends Error {
  readonly status: number
  readonly code: string

  constructor(status: number, { code, message }: Problem) {
    super(message)
    this.status = status
    this.code = code
  }
}

function split(path: string, input: unknown): [path: string, rest: Record<string, unknown>] {
  const rest: Record<string, unknown> = { ...(input as object) }
  const filled = path.replace(/:(\w+)/g, (_, name: string) => {
    const value = encodeURIComponent(String(rest[name]))
    delete rest[name]
    return value
  })
  return [filled, rest]
}

/** The address of a call with its input in the query, for a link to a download. */
export function urlOf<E extends Endpoint>(endpoint: Address<E>, ...[input]: Arguments<E>): string {
  const [path, rest] = split(endpoint.path, input)
  const query = new URLSearchParams()
  for (const [name, value] of Object.entries(rest)) {
    if (value !== undefined) query.set(name, typeof value === 'string' ? value : JSON.stringify(value))
  }
  return String(query) ? `${path}?${query}` : path
}

async function send<Reply>(url: string, request: RequestInit): Promise<Reply> {
  const unreachable = () => {
    throw new CallError(0, {
      code: 'OFFLINE',
      message: 'The server cannot be reached. Check the network and try again.',
    })
  }
  const response = await fetch(url, request).catch(unreachable)
  const body: unknown = await response.json().catch(unreachable)
  if (!response.ok) throw new CallError(response.status, (body as Failure).error)
  return body as Reply
}

export function call<E extends Endpoint>(endpoint: Address<E>, ...input: Arguments<E>): Promise<ReplyOf<E>> {
  const { method } = endpoint
  if (method === 'GET' || method === 'DELETE') return send(urlOf<E>(endpoint, ...input), { method })
  const [path, rest] = split(endpoint.path, input[0])
  return send(path, { method, headers: { 'Content-Type': 'application/json' }, body: JSON.stringify(rest) })
}

export function upload<E extends Endpoint>(
  endpoint: Address<E>,
  file: Blob,
  ...input: Arguments<E>
): Promise<ReplyOf<E>> {
  const headers = { 'Content-Type': 'application/octet-stream' }
  return send(urlOf<E>(endpoint, ...input), { method: endpoint.method, headers, body: file })
}
