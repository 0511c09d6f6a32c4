import { groupBy } from '../../shared/lists.ts'
import type { HistoryGame } from '../../shared/sheet/history-games.ts'
import type { Db } from '../store/connection.ts'
import type { GameRow } from '../store/records/batches.ts'
import { importedKeys } from '../store/records/imports.ts'
import type { History } from './contents.ts'

const BOWLERS_A_BLOCK = 16

/** A game with a date is here already if an import has one of that bowler, day, number and total. */
async function notOnFile(db: Db, bowler: number, games: HistoryGame[]): Promise<HistoryGame[]> {
  if (bowler < 0) return games
  const dates = games.flatMap(({ date }) => date ?? []).sort()
  if (dates.length === 0) return games
  const onFile = groupBy(await importedKeys(db, bowler, dates[0] ?? '', dates.at(-1) ?? ''), (key) => key)
  return games.filter(({ date, game, total }) => !onFile.get(`${date} ${game} ${total}`)?.pop())
}

const byDate = ([, a]: GameRow, [, b]: GameRow) => (a === b ? 0 : (a ?? '') < (b ?? '') ? -1 : 1)

/** The games to store, a few bowlers at a time and by date, so that a batch touches few pages of each index. */
export async function* newGames(db: Db, { people, gamesOf }: History, idOf: (person: string) => number) {
  const bowlers = [...groupBy(people, ({ key }) => idOf(key))]
  for (let from = 0; from < bowlers.length; from += BOWLERS_A_BLOCK) {
    const block: GameRow[] = []
    for (const [bowler, spellings] of bowlers.slice(from, from + BOWLERS_A_BLOCK)) {
      const games = await notOnFile(db, bowler, spellings.flatMap(gamesOf))
      for (const { date, lane, game, kind, total, balls, label } of games) {
        block.push([bowler, date, lane, game, kind, total, balls, label])
      }
    }
    yield block.sort(byDate)
  }
}
