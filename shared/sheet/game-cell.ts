import { packFrames } from '../lane/summary.ts'
import { parseGame } from '../notation/parse.ts'
import { fail, ok, type Result } from '../result.ts'
import { PERFECT_GAME } from '../scoring/format.ts'
import type { Frames } from '../scoring/schemas.ts'
import { scoreFrames } from '../scoring/score.ts'
import { ask, quoted } from './report.ts'
import type { SheetGame, SheetKind } from './row.ts'
import { isAway } from './row.ts'
import type { Answers, Report } from './schemas.ts'

export type CellScore = Omit<SheetGame, 'number'>

const KINDS: [SheetKind, RegExp][] = [
  ['bowled', /^(|bowled|regular|normal|prebowl(ed)?|makeup|postbowl(ed)?)$/],
  ['substitute', /^(s|sub|substitute)$/],
  ['absent', /^(a|abs|absent|absentee|b|blind)$/],
  ['vacancy', /^(v|vac|vacant|vacancy)$/],
  ['partial', /^(partial|late|leftearly)$/],
  ['shared', /^shared$/],
  ['pacer', /^(pace|pacer)$/],
  ['unfinished', /^(unfinished|abandoned)$/],
  ['special', /^(special|\d?notap|369|baker|bumpers)$/],
]

export function kindOfWord(word: string): SheetKind | undefined {
  const key = word.toLowerCase().replace(/[\s.-]/g, '')
  return KINDS.find(([, spelling]) => spelling.test(key))?.[0]
}

/** A dash is how people write that there is nothing to write. */
export const isBlank = (cell: string): boolean => cell === '' || /^([-–—]{1,3}|dnb|dnp)$/i.test(cell)

export function wholeNumber(cell: string): number | null {
  const digits = /^\d{1,9}$/.test(cell) ? cell : /^(\d{1,9})([.,]0{1,2})?$/.exec(cell.normalize('NFKC'))?.[1]
  return digits ? Number(digits) : null
}

const NOTATION_CHOICES = [
  { value: 'balls', label: 'A strike: numbers are whole balls' },
  { value: 'frames', label: 'One pin and a miss: each digit is a ball' },
]

/** The balls of a game in notation. Where "10" can be read two ways, the file's owner is asked. */
export function readBalls(text: string, answers: Answers, report: Report): Result<Frames, string | null> {
  let game = parseGame(text, text.includes('||') ? 'frames' : answers.notation)
  if (!game.ok && game.error.code === 'AMBIGUOUS_NOTATION') {
    ask(report, { about: 'notation', text: `What is "10" in ${quoted(text)}?`, choices: NOTATION_CHOICES })
    return fail(null)
  }
  if (!game.ok && answers.notation === 'balls' && text.includes('10')) {
    const withStrikes = parseGame(text.replaceAll('10', 'X'), 'frames')
    if (withStrikes.ok) game = withStrikes
  }
  return game.ok ? ok(game.value.balls) : fail(`${quoted(text)} is not a game. ${game.error.message}`)
}

export function scoreOfBalls(frames: Frames): CellScore {
  const { total, complete } = scoreFrames(frames)
  return { kind: complete ? 'bowled' : 'unfinished', total, balls: packFrames(frames) }
}

const notAScore = (cell: string) =>
  fail(
    `${quoted(cell)} is not a score. Write a total from 0 to ${PERFECT_GAME}, a whole game, "a" for absent or "v" for a vacancy.`,
  )

/** A total, `a140`, `v` or a game in notation. The fault is null where a question stands for it. */
export function readGameCell(cell: string, answers: Answers, report: Report): Result<CellScore, string | null> {
  const total = wholeNumber(cell)
  if (total !== null) return total <= PERFECT_GAME ? ok({ kind: 'bowled', total, balls: null }) : notAScore(cell)
  const [, before, digits, after] = /^([a-z]*)\.? ?(\d{0,3}) ?([a-z]*)$/i.exec(cell.normalize('NFKC')) ?? []
  const kind = before || after ? kindOfWord(`${before}${after}`) : undefined
  if (isAway(kind)) {
    return Number(digits) <= PERFECT_GAME
      ? ok({ kind, total: digits ? Number(digits) : null, balls: null })
      : notAScore(cell)
  }
  const frames = readBalls(cell, answers, report)
  if (frames.ok) return ok(scoreOfBalls(frames.value))
  return frames.error !== null && cell.length < 10 && !/[| ]/.test(cell) ? notAScore(cell) : frames
}
