import { fail, type Result } from '../result.ts'
import type { BallFault } from '../scoring/ball.ts'
import type { Ball } from '../scoring/schemas.ts'

export type RefusalCode =
  | BallFault['code']
  | 'STALE'
  | 'ALREADY_ENTERED'
  | 'OUT_OF_TURN'
  | 'GAME_OVER'
  | 'GAME_LIMIT'
  | 'PRACTICE'
  | 'NOTHING_TO_UNDO'
  | 'NO_PARTY'
  | 'NO_SUCH_LANE'
  | 'NO_SUCH_GAME'
  | 'NO_SUCH_BOWLER'
  | 'LANE_BUSY'
  | 'NOT_POSSIBLE'

export interface Refusal {
  code: RefusalCode
  message: string
  /** With ALREADY_ENTERED, the ball that is there. */
  ball?: Ball
}

export type Decision<Value> = Result<Value, Refusal>

export const refuse = (code: RefusalCode, message: string): Decision<never> => fail({ code, message })
