import { plural } from '../counts.ts'
import type { BallEntry } from '../scoring/ball.ts'
import type { Intent } from './commands.ts'

export const lacksLane = (lane: number): string => `This alley has no lane ${lane}.`

/** A ball by its count, which needs no rack to read. */
export function ballWords({ foul, pins = 0 }: BallEntry): string {
  if (foul) return 'a foul'
  return plural(pins, 'pin')
}

const listed = (balls: readonly BallEntry[]) => balls.map(({ foul, pins }) => (foul ? 'F' : pins)).join(' ')

/** What a scorekeeper entered, in a line from which it could be entered again. */
export function entryWords(intent: Intent, nameOf: (bowler: number) => string): string {
  const whose = (bowler: number, game = 1) => `${nameOf(bowler)}${game > 1 ? `, game ${game}` : ''}`
  switch (intent.type) {
    case 'roll': {
      const { at } = intent
      return `${at ? `${whose(at.bowler, at.game)}, frame ${at.frame}, ball ${at.ball}` : 'Next ball'}: ${ballWords(intent)}`
    }
    case 'correct':
      return `${whose(intent.bowler, intent.game)}, frame ${intent.frame}: corrected to ${listed(intent.balls) || 'no ball'}`
    case 'enter':
      return `${whose(intent.bowler, intent.game)}: typed in as ${intent.frames.map(listed).join(' | ')}`
    case 'reassign':
      return `${whose(intent.bowler, intent.game)}, frame ${intent.frame}: ${intent.swap ? 'swapped with' : 'given to'} ${nameOf(intent.to)}`
    case 'undo':
      return 'Undo'
    case 'nextGame':
      return 'Start the next game'
    case 'practice':
      return intent.on ? 'Start practice' : 'End practice'
    case 'skip':
      return `${nameOf(intent.bowler)}: ${intent.skipped ? 'skipped' : 'back in the game'}`
    default:
      return 'A change to the lane'
  }
}
