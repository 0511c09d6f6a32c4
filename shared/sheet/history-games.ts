import type { SheetKind, SheetRow } from './row.ts'
import { isAway } from './row.ts'

/** A game as a bowler's history keeps it. */
export interface HistoryGame {
  date: string | null
  lane: number | null
  game: number
  kind: Exclude<SheetKind, 'absent' | 'vacancy' | 'substitute'>
  total: number
  balls: string | null
  label: string | null
}

/** The games that one person's rows say were bowled. One with no number follows the last of that day. */
export function historyGames(rows: SheetRow[]): HistoryGame[] {
  const last = new Map<string, number>()
  const games: HistoryGame[] = []
  for (const row of rows) {
    const { bowledOn, lane, league, week, framesMissed } = row
    const date = bowledOn ?? row.date
    for (const { number, kind: written, total, balls } of row.games) {
      if (isAway(written) || total === null) continue
      let game = number
      if (game === null) {
        const night = `${date ?? week} ${league}`
        game = (last.get(night) ?? 0) + 1
        last.set(night, game)
      }
      const kind = written === 'bowled' || written === 'substitute' ? (framesMissed ? 'partial' : 'bowled') : written
      games.push({ date, lane, game, kind, total, balls, label: league || null })
    }
  }
  return games
}
