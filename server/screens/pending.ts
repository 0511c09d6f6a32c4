import { randomInt } from 'node:crypto'
import { newToken } from '../access/keys.ts'
import { Refused } from '../refused.ts'
import { newCode } from './codes.ts'

export interface Terms {
  /** What these are, for a refusal. */
  name: string
  lastsMs: number
  most: number
  mostPerAddress: number
  codeLength: number
  alphabet?: string
}

export interface Waiting<Details> {
  id: number
  /** Short, for people to read and type. */
  code: string
  secret: string
  address: string
  details: Details
  timer: NodeJS.Timeout
}

/** Codes that wait for someone, in memory only. They run out by a timer, so a clock that jumps changes nothing. */
export function pending<Details>(terms: Terms, onChange: () => void = () => {}) {
  const bySecret = new Map<string, Waiting<Details>>()
  const inUse = new WeakSet<Waiting<Details>>()
  const all = () => [...bySecret.values()]
  const withCode = (code: string) => all().find((one) => one.code === code)

  function drop(one: Waiting<Details> | undefined): void {
    if (!one || !bySecret.delete(one.secret)) return
    clearTimeout(one.timer)
    onChange()
  }

  /** When all is full, whoever holds the most gives up their oldest, so a flood pushes out only itself. */
  function makeRoom(address: string): void {
    const held = new Map<string, number>()
    for (const one of bySecret.values()) held.set(one.address, (held.get(one.address) ?? 0) + 1)
    if ((held.get(address) ?? 0) >= terms.mostPerAddress) {
      throw new Refused(
        429,
        'TOO_MANY_WAITING',
        `This device already has ${terms.mostPerAddress} ${terms.name} waiting.`,
      )
    }
    if (bySecret.size < terms.most) return
    const most = Math.max(...held.values())
    drop(all().find((one) => held.get(one.address) === most))
  }

  function add(address: string, details: Details): Waiting<Details> {
    makeRoom(address)
    const one: Waiting<Details> = {
      // Random, so that a tap meant for one from before a restart reaches no other.
      id: randomInt(1, 2_000_000_000),
      code: newCode(terms.codeLength, (code) => withCode(code) !== undefined, terms.alphabet),
      secret: newToken(),
      address,
      details,
      timer: setTimeout(() => drop(one), terms.lastsMs).unref(),
    }
    bySecret.set(one.secret, one)
    onChange()
    return one
  }

  /** A code serves once, however many ask at the same moment. It goes on waiting if `use` fails. */
  async function redeem<Result>(one: Waiting<Details>, use: () => Promise<Result>): Promise<Result> {
    if (inUse.has(one)) throw new Refused(409, 'CODE_USED', 'That code has just been used.')
    inUse.add(one)
    const result = await use().catch((error) => {
      inUse.delete(one)
      throw error
    })
    drop(one)
    return result
  }

  return {
    all,
    add,
    drop,
    redeem,
    withCode,
    withId: (id: number) => all().find((one) => one.id === id),
    withSecret: (secret: string) => bySecret.get(secret),
  }
}
