import { MAX_GAMES_PER_NIGHT } from '../league/limits.ts'
import { sumOf } from '../lists.ts'
import { readGame } from '../notation/parse.ts'
import { fail, type Result } from '../result.ts'
import { nextRack } from '../scoring/rack.ts'
import type { Frames } from '../scoring/schemas.ts'
import { type CellScore, isBlank, readBalls, readGameCell, scoreOfBalls, wholeNumber } from './game-cell.ts'
import { quoted, remark } from './report.ts'
import { type ColumnRole, titleKey } from './roles.ts'
import type { SheetGame, SheetKind } from './row.ts'
import { isAway } from './row.ts'
import type { Answers, Column, Report } from './schemas.ts'

interface Placed {
  column: Column
  at: number
  /** The numbers in its title: 3 for "Game 3", 10 and 2 for "f10_t2". */
  numbers: number[]
}

/** The columns of a role, by the numbers in their titles if those tell them apart, else from left to right. */
function inOrder(columns: Column[], role: ColumnRole): Placed[] {
  const placed = columns.flatMap((column, at) =>
    column.role === role ? [{ column, at, numbers: (titleKey(column.title).match(/\d+/g) ?? []).map(Number) }] : [],
  )
  const rank = ({ numbers: [first = 0, second = 0] }: Placed) => first * 100 + second
  const ranks = new Set(placed.map(rank).filter((value) => value >= 100 && value < 10_000))
  if (ranks.size === placed.length) return placed.sort((a, b) => rank(a) - rank(b))
  return placed.map((entry, index) => ({ ...entry, numbers: [index + 1] }))
}

/** A cell for each ball. Some sheets fill the cells of balls that were never bowled with zeros. */
function ballsOfCells(cells: string[], places: Placed[], report: Report): Result<Frames, string | null> {
  const bowled: Placed[] = []
  function isOver(frame: number): boolean {
    const marks = bowled.filter(({ numbers }) => numbers[0] === frame).map(({ at }) => cells[at])
    return nextRack(readGame(marks.join(' '), 'balls').balls.flat(), frame) === null
  }
  for (const place of places) {
    const [cell, [frame = 0, ball]] = [cells[place.at] ?? '', place.numbers]
    if (/^[0-]$/.test(cell) ? !(ball && isOver(frame)) : cell) bowled.push(place)
  }
  const frames = readBalls(bowled.map(({ at }) => cells[at]).join(' '), { notation: 'balls' }, report)
  if (!frames.ok) return frames
  const frameOfBall = frames.value.flatMap((balls, index) => balls.map(() => index + 1))
  const stray = bowled.find(({ numbers }, index) => numbers.length > 1 && numbers[0] !== frameOfBall[index])
  return stray ? fail(`A ball is missing or extra before column ${stray.column.letter}.`) : frames
}

/** Reads the scores of a row: several game columns, or one game with perhaps both its total and its balls. */
export function gamesReader(columns: Column[], answers: Answers, report: Report) {
  const [games = [], [score] = [], [series] = [], [notation] = [], balls = [], frames = []] = (
    ['game', 'score', 'series', 'balls', 'ball', 'frame'] as const
  ).map((role) => inOrder(columns, role))
  const ballColumn = (notation ?? balls[0] ?? frames[0])?.column ?? null

  // A million rows hold only a few thousand different totals, so each is kept once.
  const alike = new Map<string, SheetGame>()
  function gameOf(number: number | null, kind: SheetKind, { total, balls }: CellScore): SheetGame {
    if (balls || (number ?? 0) > MAX_GAMES_PER_NIGHT) return { number, kind, total, balls }
    const key = `${number} ${kind} ${total}`
    const game = alike.get(key) ?? { number, kind, total, balls }
    alike.set(key, game)
    return game
  }

  function ballsOf(cells: string[]): Result<Frames, string | null> | null {
    const text = notation ? (cells[notation.at] ?? '') : frames.map(({ at }) => cells[at] ?? '').join(' ')
    if (text.trim()) return readBalls(text, answers, report)
    return balls.some(({ at }) => cells[at]) ? ballsOfCells(cells, balls, report) : null
  }

  return (cells: string[], row: number, kind: SheetKind, number: number | null): SheetGame[] => {
    const refuse = (column: Column | null, fault: string | null) => {
      if (fault) remark(report.problems, row, column, fault)
      return null
    }
    const whole = (column: Column | null, read: CellScore, text: string) =>
      read.kind === 'unfinished' && kind !== 'unfinished' && report.layout === 'table'
        ? refuse(column, `${text} is not a whole game. Complete it, or give the row the Kind "unfinished".`)
        : read
    const written = (place: Placed | undefined): CellScore | null => {
      const cell = cells[place?.at ?? -1] ?? ''
      if (!place || isBlank(cell)) return null
      const read = readGameCell(cell, answers, report)
      return read.ok ? whole(place.column, read.value, quoted(cell)) : refuse(place.column, read.error)
    }
    const checked = (total: CellScore | null): CellScore | null => {
      const read = ballsOf(cells)
      if (!read) return total
      const bowled = read.ok ? scoreOfBalls(read.value) : null
      const fault = read.ok ? null : read.error
      if (!total) return bowled ? whole(ballColumn, bowled, 'This') : refuse(ballColumn, fault)
      if (bowled?.total === total.total && (bowled.kind === 'bowled' || kind === 'unfinished')) return bowled
      const reason =
        bowled?.kind === 'bowled'
          ? `The balls come to ${bowled.total}, not ${total.total}.`
          : bowled
            ? 'The balls are not a whole game.'
            : fault
      if (reason) remark(report.notes, row, score?.column ?? null, `${reason} The total is kept, without the balls.`)
      return total
    }

    const found: SheetGame[] = []
    const add = (read: CellScore | null, number: number | null) => {
      if (read) found.push(gameOf(number, read.kind === 'bowled' ? kind : read.kind, read))
    }
    const away = isAway(kind) ? { kind, total: null, balls: null } : null
    for (const place of games) add(written(place), place.numbers[0] ?? null)
    if (found.length === 0) for (const place of games) add(away, place.numbers[0] ?? null)
    if (games.length === 0) add(checked(written(score)) ?? away, number)
    const stated = series && games.length > 0 ? wholeNumber(cells[series.at] ?? '') : null
    if (series && stated && found.every((game) => game.kind === 'bowled')) {
      const sum = sumOf(found, (game) => game.total ?? 0)
      if (sum !== stated)
        remark(report.notes, row, series.column, `The games come to ${sum}, not ${stated}. The games are kept.`)
    }
    // A list that grew by `push` keeps room for a dozen more, and a file has up to a million of them.
    return found.slice()
  }
}
