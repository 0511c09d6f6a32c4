import type { Problem } from '../api/lanes.ts'
import type { BallEntry } from '../scoring/ball.ts'
import type { Command } from './commands.ts'

/** Whether two people's entries agree. One may have given just the count, and the other the pins. */
export const isSameBall = (mine: BallEntry, theirs: BallEntry): boolean =>
  mine.pins === theirs.pins &&
  Boolean(mine.foul) === Boolean(theirs.foul) &&
  (!mine.standing || !theirs.standing || String(mine.standing) === String(theirs.standing))

/** Whether a command was refused only because someone else has entered that very ball, or started that game. */
export const isAlreadyThere = (command: Command, { code, ball }: Problem): boolean =>
  command.type === 'roll'
    ? ball !== undefined && isSameBall(command, ball)
    : command.type === 'nextGame' && code === 'STALE'
