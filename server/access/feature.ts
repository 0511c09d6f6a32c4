import type { Request, Response } from 'express'
import { changePassword, login, logout, setUp, whoAmI } from '../../shared/api/access.ts'
import { DONE } from '../../shared/api/endpoint.ts'
import { type Route, route } from '../http/route.ts'
import { Refused } from '../refused.ts'
import type { Services } from '../services.ts'
import { identityOf } from './caller.ts'
import { giveCookie, takeCookie } from './credentials.ts'
import { slowGuesses } from './guesses.ts'
import { hashOf } from './keys.ts'
import { SIGN_IN_MS } from './limits.ts'
import { deskPassword, hashPassword, isPassword } from './password.ts'

export function feature({ database, keys, house }: Services): Route[] {
  const guess = slowGuesses()

  async function signIn(response: Response) {
    const { token } = await keys.issue({ role: 'desk', label: 'Front desk', endsAt: Date.now() + SIGN_IN_MS })
    giveCookie(response, 'desk', token)
    return { token }
  }

  async function checkPassword(request: Request, password: string): Promise<void> {
    const isRight = await guess(request, async () => {
      const hashed = await database.read(deskPassword.read)
      if (!hashed)
        throw new Refused(401, 'NOT_SET_UP', 'This alley is not set up yet. Open the link that the server printed.')
      return isPassword(password, hashed)
    })
    if (!isRight) throw new Refused(401, 'WRONG_PASSWORD', 'That is not the desk password.')
  }

  return [
    route(setUp, async ({ secret, password, ...settings }, { request, response }) => {
      const expected = house.setUpSecret()
      if (!expected) throw new Refused(409, 'ALREADY_SET_UP', 'This alley is already set up. Sign in at the desk.')
      if (!(await guess(request, () => hashOf(secret) === hashOf(expected)))) {
        throw new Refused(403, 'WRONG_LINK', 'This link is out of date. Use the one that the server printed last.')
      }
      await house.setUp(await hashPassword(password), settings)
      return signIn(response)
    }),
    route(login, async ({ password }, { request, response }) => {
      await checkPassword(request, password)
      return signIn(response)
    }),
    route(logout, async (_, { caller, response }) => {
      await keys.revoke(caller.id)
      takeCookie(response, 'desk')
      return DONE
    }),
    route(changePassword, async ({ current, password }, { caller, request }) => {
      await checkPassword(request, current)
      const hashed = await hashPassword(password)
      await database.write((db) => deskPassword.write(db, hashed))
      for (const { id, role } of keys.list()) if (role === 'desk' && id !== caller.id) await keys.revoke(id)
      return DONE
    }),
    route(whoAmI, (_, { caller }) => identityOf(caller)),
  ]
}
