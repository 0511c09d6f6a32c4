import {
  type Bowler,
  changeBowler,
  createBowler,
  mergeBowler,
  searchBowlers,
  separateBowler,
} from '../../shared/api/bowlers.ts'
import { type Route, route } from '../http/route.ts'
import type { Services } from '../services.ts'
import { addBowler, idsOf } from '../store/bowlers/directory.ts'
import type { Db } from '../store/connection.ts'
import { change, merge, separate } from './directory.ts'
import { search } from './search.ts'

export function feature(services: Services): Route[] {
  const { database, jobs, house, lanes, bowlerChanges } = services

  async function amend(edit: (db: Db) => Promise<Bowler>): Promise<Bowler> {
    const bowler = await database.write(edit)
    bowlerChanges.tell(bowler.id)
    return bowler
  }

  return [
    route(searchBowlers, (input, { caller }) =>
      jobs.run(search, { ...input, calendar: house.settings(), isDesk: caller.role === 'desk' }),
    ),
    route(createBowler, ({ name }) => database.write((db) => addBowler(db, name))),
    route(changeBowler, async ({ bowler, ...changed }) => {
      const saved = await amend((db) => change(db, bowler, changed))
      const renamed = changed.name ? await database.read((db) => idsOf(db, saved.id)) : []
      for (const id of renamed) await lanes.showName(id, saved.name)
      return saved
    }),
    route(mergeBowler, ({ bowler, into }) => amend((db) => merge(db, bowler, into))),
    route(separateBowler, ({ bowler }) => amend((db) => separate(db, bowler))),
  ]
}
