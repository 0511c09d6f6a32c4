import type { Request } from 'express'
import { RateLimiterMemory } from 'rate-limiter-flexible'
import { Refused } from '../refused.ts'

const WRONG_GUESSES_A_MINUTE = 10

/** Slows the guessing of a password or a code. Each address is counted alone, so a guest cannot lock the desk out. */
export function slowGuesses() {
  const limiter = new RateLimiterMemory({ points: WRONG_GUESSES_A_MINUTE, duration: 60 })
  /** A guess is right if `check` gives something other than false or undefined. */
  return async <Found>(request: Request, check: () => Found | Promise<Found>): Promise<Found> => {
    const address = request.ip ?? ''
    await limiter.consume(address).catch(() => {
      throw new Refused(429, 'TOO_MANY_GUESSES', 'Too many wrong tries. Wait a minute, then try again.')
    })
    const found = await check()
    if (found) await limiter.reward(address)
    return found
  }
}
