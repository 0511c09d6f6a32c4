import { once } from 'node:events'
import http from 'node:http'
import https from 'node:https'
import { text } from 'node:stream/consumers'

/** A request with options that fetch lacks: another loopback address to send from, a certificate to trust, any header. */
export async function rawRequest(url, { body, ...options } = {}) {
  const request = (url.startsWith('https') ? https : http).request(url, { method: body ? 'POST' : 'GET', ...options })
  const [response] = await once(request.end(body && JSON.stringify(body)), 'response')
  return { status: response.statusCode, headers: response.headers, text: await text(response) }
}
