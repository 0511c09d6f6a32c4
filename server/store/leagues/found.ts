import { MATCH_IDS_A_SEASON, numberMatches } from '../../../shared/league/edits/league.ts'
import type { Season } from '../../../shared/league/schemas.ts'
import { Refused } from '../../refused.ts'
import type { Db } from '../connection.ts'
import type { Database } from '../database.ts'
import { inBatches } from '../in-batches.ts'
import { addChange, type Signed } from './changes.ts'
import { leagueHead } from './heads.ts'
import { addScores, eraseScores, headRow, writeMatches } from './rows.ts'
import { saveRosters } from './save.ts'

export interface Founding extends Signed {
  name: string
  seasonName: string
  /** Its matches are numbered anew. A member with an id below 0 and no scores is a new bowler. */
  facts: Season
  /** The season that it is rolled over from, whose secretary it keeps. */
  previous?: number
}

/** Erases a season in small steps. It is gone for every reader after the first. */
export async function eraseLeague(database: Database, league: number): Promise<void> {
  await database.write(async (db) => {
    await db.league.updateMany({ where: { id: league }, data: { hidden: true } })
    await db.league.updateMany({ where: { previous: league }, data: { previous: null } })
  })
  const count = await database.read((db) => db.leagueScore.count({ where: { league } }))
  await inBatches(database, count, (from, to) => eraseScores(league, to - from))
  await database.write(async (db) => {
    await db.leagueMember.deleteMany({ where: { league } })
    await db.leagueMatch.deleteMany({ where: { league } })
    await db.leagueChange.deleteMany({ where: { league } })
    await db.league.deleteMany({ where: { id: league } })
  })
}

export async function eraseHiddenLeagues(database: Database): Promise<void> {
  const hidden = await database.read((db) => db.league.findMany({ where: { hidden: true }, select: { id: true } }))
  for (const { id } of hidden) await eraseLeague(database, id)
}

/** Writes a new season in small steps, and gives its id. The last step makes it visible, and runs `alongside`. */
export async function foundLeague(
  database: Database,
  { name, seasonName, facts, previous, ...signed }: Founding,
  alongside?: (db: Db, league: number) => Promise<unknown>,
): Promise<number> {
  if (facts.matches.length >= MATCH_IDS_A_SEASON)
    throw new Refused(422, 'TOO_LARGE', `A season has fewer than ${MATCH_IDS_A_SEASON} matches.`)
  const unnumbered = facts.matches.map(({ id: _id, ...match }) => match)
  const row = headRow({ name, seasonName, closed: false, published: false, facts })
  const { id } = await database.write((db) =>
    db.league.create({ data: { ...row, lineage: 0, hidden: true }, select: { id: true } }),
  )
  try {
    await inBatches(database, facts.scores.length, (from, to) =>
      addScores(id, facts.weeks, facts.scores.slice(from, to)),
    )
    await database.write(async (db) => {
      const earlier = previous === undefined ? undefined : await leagueHead(db, previous)
      const inherited = { lineage: earlier?.lineage ?? id, secretary: earlier?.secretary ?? null }
      await db.league.updateMany({ where: { id }, data: { ...inherited, previous: previous ?? null, hidden: false } })
      await writeMatches(db, id, numberMatches(id, unnumbered))
      await saveRosters(db, id, facts.bowlers)
      const phrases = [[`Season started: ${name}, ${seasonName}`]]
      await addChange(db, id, signed, { phrases, effects: [], moreEffects: 0 })
      await alongside?.(db, id)
    })
    return id
  } catch (error) {
    await eraseLeague(database, id)
    throw error
  }
}
