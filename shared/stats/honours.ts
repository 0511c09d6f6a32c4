import type { Nominee } from '../api/honours.ts'
import { type Bowled, seriesIn } from './bowled.ts'

/** The roll looks back this many days, today among them. */
export const HONOUR_DAYS = 30
const PLACES = 6

export interface Contender extends Bowled {
  id: string
  bowler: number
}

type Ranked = Pick<Nominee, 'id' | 'title' | 'score' | 'state'> & { of: Contender }

type Entry = Omit<Ranked, 'state'>

/**
 * A bowler holds one place in a list. Anyone can tap in a 300, so only a league's score needs no word from the
 * desk. A score that could not take a place is left out, unless the desk has ruled on it.
 */
function rank(entries: Entry[], rulings: ReadonlyMap<string, boolean>): Ranked[] {
  const placed = new Set<number>()
  const asked = new Set<number>()
  return entries
    .sort((a, b) => b.score - a.score)
    .flatMap((entry): Ranked[] => {
      const { bowler, league } = entry.of
      const ruling = rulings.get(entry.id)
      if (ruling === false) return [{ ...entry, state: 'declined' }]
      if (placed.size === PLACES || placed.has(bowler)) return ruling ? [{ ...entry, state: 'outranked' }] : []
      if (ruling || league > 0) {
        placed.add(bowler)
        return [{ ...entry, state: 'shown' }]
      }
      if (asked.size === PLACES || asked.has(bowler)) return []
      asked.add(bowler)
      return [{ ...entry, state: 'waiting' }]
    })
}

/** High games and then high series, from games given oldest first. Of equal scores the earlier leads. */
export function honoursAmong(games: readonly Contender[], rulings: ReadonlyMap<string, boolean>): Ranked[] {
  const singles = games.map((of): Entry => ({ id: `g.${of.id}.${of.total}`, title: 'High game', score: of.total, of }))
  const series = seriesIn(games).map(
    ({ first, score }): Entry => ({ id: `s.${first.id}.${score}`, title: 'High series', score, of: first }),
  )
  return [...rank(singles, rulings), ...rank(series, rulings)]
}
