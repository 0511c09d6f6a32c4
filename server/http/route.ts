import type { Request, Response } from 'express'
import type { Endpoint, InputOf, ReplyOf } from '../../shared/api/endpoint.ts'
import type { Caller } from '../access/caller.ts'

export interface Exchange {
  caller: Caller
  /** An upload's bytes are still to be read from it. */
  request: Request
  response: Response
}

export interface Route {
  endpoint: Endpoint
  handle(input: unknown, exchange: Exchange): unknown
}

type Answer<E> = E extends { reply: unknown } ? ReplyOf<E> : unknown

/** Binds an endpoint. The caller's role and the input are checked by then. With no reply declared, `handle` sends its own. */
export const route = <E extends Endpoint>(
  endpoint: E,
  handle: (input: InputOf<E>, exchange: Exchange) => Answer<E> | Promise<Answer<E>>,
): Route => ({ endpoint, handle })
