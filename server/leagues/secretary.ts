import { DONE } from '../../shared/api/endpoint.ts'
import { secretaryLogin, setSecretary } from '../../shared/api/leagues.ts'
import { giveCookie } from '../access/credentials.ts'
import { slowGuesses } from '../access/guesses.ts'
import { SIGN_IN_MS } from '../access/limits.ts'
import { hashedPasswordSchema, hashPassword, isPassword } from '../access/password.ts'
import { type Route, route } from '../http/route.ts'
import { Refused } from '../refused.ts'
import type { Services } from '../services.ts'
import { addChange } from '../store/leagues/changes.ts'
import { leagueHead, saveSecretary } from '../store/leagues/heads.ts'

const WRONG = new Refused(401, 'WRONG_PASSWORD', "That is not the secretary's password for this league.")

export function secretaryRoutes(services: Services): Route[] {
  const { database, keys, leagues } = services
  const guess = slowGuesses()
  const headOf = (league: number) => database.read((db) => leagueHead(db, league))

  return [
    route(setSecretary, async ({ league, password }, { caller }) => {
      const hashed = password === null ? null : JSON.stringify(await hashPassword(password))
      await leagues.inTurn(async () => {
        const { lineage } = await headOf(league)
        for (const key of keys.list()) if (key.role === 'secretary' && key.league === lineage) await keys.revoke(key.id)
        const phrases = [[`The secretary's password was ${hashed ? 'set' : 'removed'}`]]
        await database.write(async (db) => {
          await saveSecretary(db, lineage, hashed)
          await addChange(db, league, { by: caller.label, reason: '' }, { phrases, effects: [], moreEffects: 0 })
        })
      })
      leagues.changed()
      return DONE
    }),
    route(secretaryLogin, async ({ league, password }, { request, response }) => {
      const checked = await guess(request, async () => {
        const { secretary } = await headOf(league)
        return secretary && (await isPassword(password, hashedPasswordSchema.parse(JSON.parse(secretary)))) && secretary
      })
      if (!checked) throw WRONG
      const { token } = await leagues.inTurn(async () => {
        const { secretary, lineage, name } = await headOf(league)
        // The desk may have changed the password while this one was being checked.
        if (secretary !== checked) throw WRONG
        const label = `Secretary of ${name}`
        return keys.issue({ role: 'secretary', label, league: lineage, endsAt: Date.now() + SIGN_IN_MS })
      })
      giveCookie(response, 'desk', token)
      return { token }
    }),
  ]
}
