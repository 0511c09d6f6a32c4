import { alleyTopic, changeAlley, getAlley, health } from '../../shared/api/alley.ts'
import { DONE } from '../../shared/api/endpoint.ts'
import { type Route, route } from '../http/route.ts'
import { Refused } from '../refused.ts'
import type { Services } from '../services.ts'
import { ADDRESS_CHECK_MS } from './addresses.ts'

export function feature({ database, house, topics, addresses }: Services): Route[] {
  const describe = () => ({
    ...house.settings(),
    isSetUp: house.setUpSecret() === null,
    addresses: addresses(),
    fault: database.fault(),
  })
  const publish = topics.serve(alleyTopic, describe)
  house.onChange(() => publish())
  database.onFault(() => publish())
  setInterval(publish, ADDRESS_CHECK_MS).unref()

  return [
    route(getAlley, describe),
    route(changeAlley, async (changed) => {
      await house.change(changed)
      return describe()
    }),
    route(health, () => {
      const fault = database.fault()
      if (fault) throw new Refused(503, 'NOT_SAVED', `Balls cannot be saved, because ${fault}.`)
      return DONE
    }),
  ]
}
