import { findGames, getParty, getScoreSheet, getSheetLink } from '../../shared/api/history.ts'
import { type Route, route } from '../http/route.ts'
import { Refused } from '../refused.ts'
import type { Services } from '../services.ts'
import { find } from './find.ts'
import { honourRoll } from './honour-roll.ts'
import { readLog, readSheet } from './party.ts'
import { loadSheetLinks } from './sheet-links.ts'

export async function feature(services: Services): Promise<Route[]> {
  const { database, jobs, house, lanes } = services
  const links = await loadSheetLinks(database)
  return [
    route(findGames, (filter) => jobs.run(find, { ...filter, calendar: house.settings() })),
    route(getParty, async ({ party }) => {
      const log = await jobs.run(readLog, party)
      return { ...log, epoch: house.epoch, sheet: links.pathOf(party, log.events[0]?.time) }
    }),
    route(getSheetLink, ({ lane, party: expected }) => {
      const party = lanes.lane(lane)?.party
      if (!party || (expected ?? party.id) !== party.id) {
        throw new Refused(409, 'NO_PARTY', `That party is not on lane ${lane}. The desk has their score sheet.`)
      }
      return { party: party.id, path: links.pathOf(party.id, party.openedAt) }
    }),
    route(getScoreSheet, async ({ token }) => jobs.run(readSheet, await links.partyOf(token))),
    ...honourRoll(services),
  ]
}
