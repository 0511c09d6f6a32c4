import { DONE } from '../../shared/api/endpoint.ts'
import { type Honour, honoursTopic, listNominees, ruleOnHonour } from '../../shared/api/honours.ts'
import { businessDay } from '../../shared/floor/day.ts'
import { HOUR } from '../../shared/time.ts'
import { type Route, route } from '../http/route.ts'
import type { PartyChange } from '../lanes/saved.ts'
import { notFound } from '../refused.ts'
import type { Services } from '../services.ts'
import { saveRuling } from '../store/history/honours.ts'
import { nominate } from './nominees.ts'

/** Games of a league night end in a rush, and share one reading: the more lanes in matches, the longer it waits. */
const GATHER_MS = 3000
const GATHER_MS_A_LANE = 1000

/** A new game of open play waits for the desk, so its balls change nothing here. */
const mayChangeTheRoll = ({ party, event: { fact } }: PartyChange): boolean =>
  'changes' in fact ||
  (party.match !== null && (fact.type !== 'rolled' || fact.frame === 10 || party.closedAt !== null))

export function honourRoll(services: Services): Route[] {
  const { database, jobs, house, lanes, topics, bowlerChanges, onStop } = services
  let roll: Honour[] | undefined
  let version = 0
  let gathering: NodeJS.Timeout | undefined

  const nominees = () =>
    jobs.run(nominate, { today: businessDay(Date.now(), house.settings()), calendar: house.settings() })

  const publish = topics.serve(honoursTopic, async () => {
    if (roll) return roll
    const asOf = version
    const shown = (await nominees()).filter(({ state }) => state === 'shown')
    const read = shown.map(({ title, name, score }) => ({ title, name, score }))
    if (asOf === version) roll = read
    return read
  })

  function renew(): void {
    clearTimeout(gathering)
    gathering = undefined
    roll = undefined
    version += 1
    publish()
  }

  function renewSoon(): void {
    const inMatches = () => lanes.all().filter(({ party }) => party?.match).length
    gathering ??= setTimeout(renew, Math.max(GATHER_MS, inMatches() * GATHER_MS_A_LANE))
  }

  lanes.onParty((change) => mayChangeTheRoll(change) && renewSoon())
  services.leagues.onChange(renewSoon)
  bowlerChanges.add(renew)
  const ageing = setInterval(renew, HOUR)
  onStop(() => {
    clearInterval(ageing)
    clearTimeout(gathering)
  })

  return [
    route(listNominees, nominees),
    route(ruleOnHonour, async ({ id, confirmed }) => {
      if (!(await nominees()).some((nominee) => nominee.id === id)) throw notFound('such score for the honour roll')
      await database.write((db) => saveRuling(db, id, confirmed))
      renew()
      return DONE
    }),
  ]
}
