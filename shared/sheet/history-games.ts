import type { ScoreKind, SheetRow } from './row.ts'

/** A game as a bowler's history keeps it. */
export interface HistoryGame {
  /** A person's key in the file. */
  person: string
  date: string | null
  lane: number | null
  game: number
  kind: Exclude<ScoreKind, 'absent' | 'vacancy' | 'substitute'>
  total: number
  balls: string | null
  label: string | null
}

/** The games that somebody bowled. One with no number follows its bowler's last of that day. */
export function historyGames(rows: SheetRow[]): HistoryGame[] {
  const last = new Map<string, number>()
  const games: HistoryGame[] = []
  for (const { bowlerKey: person, bowledOn, lane, league, week, framesMissed, ...row } of rows) {
    const date = bowledOn ?? row.date
    for (const { number, kind: written, total, balls } of row.games) {
      if (written === 'absent' || written === 'vacancy' || total === null) continue
      let game = number
      if (game === null) {
        const night = `${person} ${date ?? week} ${league}`
        game = (last.get(night) ?? 0) + 1
        last.set(night, game)
      }
      const kind = written === 'bowled' || written === 'substitute' ? (framesMissed ? 'partial' : 'bowled') : written
      games.push({ person, date, lane, game, kind, total, balls, label: league || null })
    }
  }
  return games
}
