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
import { readCareer } from './career.ts'
import { change, merge, mergeable, separate } from './directory.ts'
import { startForgetting } from './forgetting.ts'
import { search } from './search.ts'

export async function feature(services: Services): Promise<Route[]> {
  const { database, jobs, house, lanes, bowlerChanges } = services
  const forget = await startForgetting(services)

  function told(bowler: Bowler): Bowler {
    bowlerChanges.tell({ isForgotten: false })
    return bowler
  }

  return [
    route(searchBowlers, (input) => jobs.run(search, { ...input, calendar: house.settings() })),
    route(createBowler, ({ name }) => database.write((db) => addBowler(db, name))),
    route(changeBowler, async ({ bowler, ...changed }) => {
      const saved = told(await database.write((db) => change(db, bowler, changed)))
      const renamed = changed.name ? await database.read((db) => idsOf(db, saved.id)) : []
      for (const id of renamed) await lanes.showName(id, saved.name)
      return saved
    }),
    route(getBowler, (input) => jobs.run(readCareer, { ...input, calendar: house.settings() })),
    route(mergeBowler, async (asked, { caller }) => {
      const { from, into } = await database.read((db) => mergeable(db, asked.bowler, asked.into))
      await services.leagues.beforeMerge(caller, from.id, into.id)
      return database.readAndCommit((db, commit) => merge(db, commit, from.id, into.id)).then(told)
    }),
    route(forgetBowler, ({ bowler }) => forget(bowler).then(() => DONE)),
    route(separateBowler, ({ bowler }) =>
      database.readAndCommit((db, commit) => separate(db, commit, bowler)).then(told),
    ),
  ]
}
