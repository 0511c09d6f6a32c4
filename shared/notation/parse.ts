import { fail, ok, type Result } from '../result.ts'
import { STANDARD } from '../scoring/format.ts'
import type { Ball, Format, Score } from '../scoring/schemas.ts'
import { scoreFrames } from '../scoring/score.ts'
import { faultAt, type NotationFault } from './fault.ts'
import { makeGame } from './make.ts'
import type { Notation } from './mark.ts'
import { type Reading, readAs } from './read.ts'

export const MAX_GAME_LENGTH = 100_000

export type NotationChoice = Notation | 'auto'

/** Of the formats only no-tap changes how a text reads. */
type Counting = Pick<Format, 'noTap'>

export interface ParsedGame {
  notation: Notation
  /** Frame by frame, as far as the text goes. */
  balls: Ball[][]
}

export type ScoredGame = Score & { notation: Notation }

const totalOf = (reading: Reading, format: Format) => scoreFrames(reading.balls, format).total

/** Two readings differ only where `10` is a strike in one and two balls in the other. */
function ambiguous(text: string, asStrike: Reading, asTwoBalls: Reading, format: Format): Reading {
  const start = Math.max(0, text.indexOf('10'))
  const told = (reading: Reading) =>
    `write ${makeGame(reading.balls, 'frames', format)} (total ${totalOf(reading, format)})`
  const strike = asStrike.mistake ? 'write X in its place' : told(asStrike)
  const message = `"10" can be read two ways. For a strike, ${strike}. For 1 and a miss, ${told(asTwoBalls)}.`
  const mistake = () => faultAt({ start, end: start + 2 }, 'AMBIGUOUS_NOTATION', message)
  return { ...asTwoBalls, balls: [], mistake }
}

function readEitherWay(text: string, format: Format): Reading {
  if (text.includes('||')) return readAs(text, 'frames', format)
  const balls = readAs(text, 'balls', format)
  const hasBar = text.includes('|')
  if (!balls.mistake && !(hasBar && balls.complete)) return balls
  const frames = readAs(text, 'frames', format)
  if (!balls.mistake) {
    const differs = !frames.mistake && frames.complete && totalOf(frames, format) !== totalOf(balls, format)
    return differs ? ambiguous(text, balls, frames, format) : balls
  }
  if (frames.mistake) return frames.mistake().position > balls.mistake().position ? frames : balls
  if (!(hasBar || frames.complete || /[^\s,;][\s,;]+[^\s,;]/.test(text))) return balls
  if (!text.includes('10')) return frames
  return ambiguous(text, readAs(text.replaceAll('10', 'X'), 'frames', format), frames, format)
}

/** The balls of a text up to its first mistake, for showing a game while it is typed. */
export function readGame(
  text: string,
  notation: NotationChoice = 'auto',
  format: Counting = STANDARD,
): ParsedGame & { fault: NotationFault | null } {
  if (text.length > MAX_GAME_LENGTH) {
    const message = `A game has at most ${MAX_GAME_LENGTH} characters.`
    const fault = faultAt({ start: MAX_GAME_LENGTH, end: text.length }, 'TOO_LONG', message)
    return { notation: 'balls', balls: [], fault }
  }
  const reading = notation === 'auto' ? readEitherWay(text, format) : readAs(text, notation, format)
  return { notation: reading.notation, balls: reading.balls, fault: reading.mistake?.() ?? null }
}

/** The balls that a text stands for, or its first mistake. An unfinished game is no mistake. */
export function parseGame(
  text: string,
  notation: NotationChoice = 'auto',
  format: Counting = STANDARD,
): Result<ParsedGame, NotationFault> {
  const { fault, notation: used, balls } = readGame(text, notation, format)
  return fault ? fail(fault) : ok({ notation: used, balls })
}

/** A text's scorecard, with the notation that it was read in. */
export function scoreGame(
  text: string,
  notation: NotationChoice = 'auto',
  format: Counting = STANDARD,
): Result<ScoredGame, NotationFault> {
  const parsed = parseGame(text, notation, format)
  if (!parsed.ok) return parsed
  const { total, complete, maxPossible, frames } = scoreFrames(parsed.value.balls, format)
  return ok({ total, complete, maxPossible, notation: parsed.value.notation, frames })
}
