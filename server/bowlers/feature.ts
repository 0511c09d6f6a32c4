import {
  type Bowler,
  changeBowler,
  createBowler,
  forgetBowler,
  getBowler,
  mergeBowler,
  searchBowlers,
  separateBowler,
} from '../../shared/api/bowlers.ts'
import { DONE } from '../../shared/api/endpoint.ts'
import { type Route, route } from '../http/route.ts'
import type { Services } from '../services.ts'
import { addBowler, idsOf } from '../store/bowlers/directory.ts'
import type { Db } from '../store/connection.ts'
import { readCareer } from './career.ts'
import { change, merge, mergeable, separate } from './directory.ts'
import { startForgetting } from './forgetting.ts'
import { search } from './search.ts'

export async function feature(services: Services): Promise<Route[]> {
  const { database, jobs, house, lanes, bowlerChanges } = services
  const forget = await startForgetting(services)

  async function amend(edit: (db: Db) => Promise<Bowler>): Promise<Bowler> {
    const bowler = await database.write(edit)
    bowlerChanges.tell(bowler.id)
    return bowler
  }

  return [
    route(searchBowlers, (input) => jobs.run(search, { ...input, calendar: house.settings() })),
    route(createBowler, ({ name }) => database.write((db) => addBowler(db, name))),
    route(changeBowler, async ({ bowler, ...changed }) => {
      const saved = await amend((db) => change(db, bowler, changed))
      const renamed = changed.name ? await database.read((db) => idsOf(db, saved.id)) : []
      for (const id of renamed) await lanes.showName(id, saved.name)
      return saved
    }),
    route(getBowler, (input) => jobs.run(readCareer, { ...input, calendar: house.settings() })),
    route(mergeBowler, async (asked, { caller }) => {
      const { from, into } = await database.read((db) => mergeable(db, asked.bowler, asked.into))
      await services.leagues.beforeMerge(caller, from.id, into.id)
      return amend((db) => merge(db, from.id, into.id))
    }),
    route(forgetBowler, ({ bowler }) => forget(bowler).then(() => DONE)),
    route(separateBowler, ({ bowler }) => amend((db) => separate(db, bowler))),
  ]
}
