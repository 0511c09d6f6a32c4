import { DONE } from '../../shared/api/endpoint.ts'
import { discardStranded, enterStranded, handIn, listStranded, strandedTopic } from '../../shared/api/stranded.ts'
import { isAlreadyThere } from '../../shared/lane/same-ball.ts'
import { type Route, route } from '../http/route.ts'
import { notAllowed, notFound, Refused } from '../refused.ts'
import type { Services } from '../services.ts'
import { countIn, inWords, keep, readTray, remove } from './tray.ts'

/** Balls that a console took while offline, for a party that left before they could be sent. The desk decides. */
export function feature({ database, house, lanes, topics }: Services): Route[] {
  const publish = topics.serve(strandedTopic, async () => countIn((await database.read(readTray)).bundles))

  return [
    route(handIn, async (input, { caller }) => {
      // A tablet may since have been pointed at other lanes, but a phone has only ever had its own parties.
      if (caller.parties.length > 0 && !caller.parties.includes(input.party)) {
        throw notAllowed(caller.role, 'This device did not keep score for that party.')
      }
      const kept = await database.write((db) => keep(db, caller.id, house.epoch, input))
      publish()
      return { kept }
    }),
    route(listStranded, async () => {
      const listed = []
      for (const bundle of (await database.read(readTray)).bundles) {
        listed.push(await database.read((db) => inWords(db, bundle)))
      }
      return listed
    }),
    route(enterStranded, async ({ id }, { caller }) => {
      const bundle = (await database.read(readTray)).bundles.find((other) => other.id === id)
      if (!bundle) throw notFound('such list of balls. Another desk may have settled it')
      const { party } = bundle
      if (!party) throw new Refused(409, 'NO_PARTY', 'The restored backup does not hold that party.')
      const entered = new Set<string>()
      let misfit: string | null = null
      // They keep their ids, so entering them again after a crash counts none twice.
      for (const command of bundle.commands) {
        const reply = await lanes.submit({ caller, commands: [command], party })
        if (!reply.ok && !isAlreadyThere(command, reply.error)) {
          misfit = reply.error.message
          break
        }
        entered.add(command.id)
      }
      await database.write((db) => remove(db, id, (command) => entered.has(command.id)))
      publish()
      return { misfit }
    }),
    route(discardStranded, async ({ id, entry }) => {
      await database.write((db) => remove(db, id, (command) => entry === undefined || command.id === entry))
      publish()
      return DONE
    }),
  ]
}
