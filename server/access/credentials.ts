import type { IncomingHttpHeaders } from 'node:http'
import { parse } from 'cookie'
import type { Response } from 'express'
import { DAY } from '../../shared/time.ts'
import { hashOf } from './keys.ts'

/** A browser can be both a desk and a paired screen. The desk's cookie, which a secretary has too, comes first. */
const COOKIES = { desk: 'pinfall_desk', screen: 'pinfall_screen' }

/** The longest that browsers keep a cookie. The key itself may end sooner. */
const COOKIE_MS = 400 * DAY

/** The hashes of the tokens that a request carries, best first. A token given outright is the only one. */
export function credentialsOf(headers: IncomingHttpHeaders, given?: unknown): string[] {
  const token = typeof given === 'string' ? given : /^Bearer +(\S+)$/i.exec(headers.authorization ?? '')?.[1]
  if (token !== undefined) return [hashOf(token)]
  const cookies = parse(headers.cookie ?? '')
  return Object.values(COOKIES).flatMap((name) => (cookies[name] ? [hashOf(cookies[name])] : []))
}

export function giveCookie(response: Response, kind: keyof typeof COOKIES, token: string): void {
  response.cookie(COOKIES[kind], token, {
    httpOnly: true,
    sameSite: 'lax',
    secure: response.req.secure,
    maxAge: COOKIE_MS,
  })
}

export function renewCookie(response: Response, kind: keyof typeof COOKIES): void {
  const token = parse(response.req.headers.cookie ?? '')[COOKIES[kind]]
  if (token) giveCookie(response, kind, token)
}

export const takeCookie = (response: Response, kind: keyof typeof COOKIES): void =>
  void response.clearCookie(COOKIES[kind])
