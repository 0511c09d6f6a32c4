import { randomBytes, scrypt, timingSafeEqual } from 'node:crypto'
import { promisify } from 'node:util'
import { z } from 'zod'
import { setting } from '../store/settings.ts'

const COST = { N: 2 ** 15, r: 8, p: 3 }

export const hashedPasswordSchema = z.object({ N: z.int(), r: z.int(), p: z.int(), salt: z.string(), hash: z.string() })

export type HashedPassword = z.infer<typeof hashedPasswordSchema>

export const deskPassword = setting('deskPassword', hashedPasswordSchema)

const derive = (password: string, { N, r, p, salt }: Omit<HashedPassword, 'hash'>) =>
  promisify<string, string, number, object, Buffer>(scrypt)(password.normalize(), salt, 32, {
    N,
    r,
    p,
    maxmem: 256 * N * r,
  })

export async function hashPassword(password: string): Promise<HashedPassword> {
  const recipe = { ...COST, salt: randomBytes(16).toString('base64url') }
  return { ...recipe, hash: (await derive(password, recipe)).toString('base64url') }
}

export const isPassword = async (password: string, hashed: HashedPassword): Promise<boolean> =>
  timingSafeEqual(await derive(password, hashed), Buffer.from(hashed.hash, 'base64url'))
