import { groupBy } from '../../shared/lists.ts'
import type { HistoryGame } from '../../shared/sheet/history-games.ts'
import type { Db } from '../store/connection.ts'
import type { GameRow } from '../store/records/batches.ts'
import { importedKeys } from '../store/records/imports.ts'

const BOWLERS_A_BLOCK = 16

/** A game with a date is here already if an import has one of that bowler, day, number and total. */
async function notOnFile(db: Db, bowler: number, games: HistoryGame[]): Promise<HistoryGame[]> {
  const dates = games.flatMap(({ date }) => date ?? []).sort()
  if (bowler < 0 || dates.length === 0) return games
  const onFile = groupBy(await importedKeys(db, bowler, dates[0] ?? '', dates.at(-1) ?? ''), (key) => key)
  return games.filter(({ date, game, total }) => !onFile.get(`${date} ${game} ${total}`)?.pop())
}

/** The games to store, a few bowlers at a time and by date, so that a batch touches few pages of each index. */
export async function newGames(db: Db, games: HistoryGame[], idOf: (person: string) => number): Promise<GameRow[]> {
  const blocks: GameRow[][] = []
  const byBowler = [...groupBy(games, ({ person }) => idOf(person))]
  for (const [index, [bowler, own]] of byBowler.entries()) {
    if (index % BOWLERS_A_BLOCK === 0) blocks.push([])
    for (const { date, lane, game, kind, total, balls, label } of await notOnFile(db, bowler, own)) {
      blocks.at(-1)?.push([bowler, date, lane, game, kind, total, balls, label])
    }
  }
  const byDate = ([, a]: GameRow, [, b]: GameRow) => (a === b ? 0 : (a ?? '') < (b ?? '') ? -1 : 1)
  return blocks.flatMap((block) => block.sort(byDate))
}
