import type { Card, PartyView } from '../lane/view-schemas.ts'
import { sumOf } from '../lists.ts'
import { MINUTE } from '../time.ts'
import type { LaneStatus, Waiting } from './schemas.ts'

/** The rule of thumb: ten minutes a game for each bowler. */
const USUAL_FRAME = MINUTE
const QUICKEST_FRAME = USUAL_FRAME / 2
const SLOWEST_FRAME = USUAL_FRAME * 2

/** The rule of thumb weighs as much as this many frames of a party's own pace. */
const FRAMES_OF_DOUBT = 20

/** What a party that has named no limit is taken to want. */
const USUAL_GAMES = 2

const framesBegun = ({ frames }: Card) => frames.findLastIndex(({ marks }) => marks.length > 0) + 1

/** When a party should be done, at its own pace so far. One that is past its time still finishes its game. */
export function expectedFinish(party: PartyView, now: number): number {
  const { games, until } = party.limit
  if (games === undefined && until !== undefined && until > now) return until
  const bowling = party.bowlers.filter(({ status }) => status === 'bowling')
  const done = sumOf(bowling, (card) => card.earlierGames * 10 + framesBegun(card))
  const own = (now - party.openedAt + FRAMES_OF_DOUBT * USUAL_FRAME) / (done + FRAMES_OF_DOUBT)
  const pace = Math.min(SLOWEST_FRAME, Math.max(QUICKEST_FRAME, own))
  const left = party.up ? sumOf(bowling, (card) => 10 - framesBegun(card)) || 1 : 0
  if (until !== undefined && until <= now) return now + left * pace
  const toCome = Math.max(0, (games ?? USUAL_GAMES) - party.game)
  return Math.min(now + (left + toCome * bowling.length * 10) * pace, until ?? Number.POSITIVE_INFINITY)
}

export function progressOf({ limit, game, up }: PartyView, now: number): LaneStatus['status'] {
  if (limit.until !== undefined && limit.until <= now) return 'overdue'
  return !up && limit.games !== undefined && game >= limit.games ? 'finished' : 'playing'
}

/** How long a party that has not begun will keep its lanes. */
export function expectedStay(wish: Pick<Waiting, 'bowlers' | 'lanes' | 'games' | 'minutes'>): number {
  const { bowlers, lanes, games = USUAL_GAMES, minutes } = wish
  return minutes ? minutes * MINUTE : Math.ceil(bowlers / lanes) * games * 10 * USUAL_FRAME
}
