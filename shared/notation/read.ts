import { countOf, FRESH_RACK, isFrameOver, type Rack, rackAfter } from '../scoring/rack.ts'
import type { Ball, Format } from '../scoring/schemas.ts'
import type { NotationFault } from './fault.ts'
import { isSeparator, type Mark, markAt, type Notation, skipSeparators } from './mark.ts'
import { badFrame, earlyBars, extraRolls, misfit, unreadable } from './mistakes.ts'

/** A text in one notation: its balls up to the first mistake. */
export interface Reading {
  notation: Notation
  balls: Ball[][]
  complete: boolean
  /** Words the mistake. Most texts are read both ways, and the mistake of the wrong way is never shown. */
  mistake: (() => NotationFault) | null
}

function ballOf(mark: Mark, rack: Rack): Ball | null {
  switch (mark.kind) {
    case 'foul':
      return { pins: 0, foul: true }
    case 'strike':
      return rack.fresh ? { pins: 10 } : null
    case 'spare':
      return rack.fresh ? null : { pins: rack.pins }
  }
  if (mark.pins > rack.pins) return null
  return mark.split && rack.fresh && mark.pins < 10 ? { pins: mark.pins, split: true } : { pins: mark.pins }
}

/** Whether anything but the white space around a text separates. If not, it is one run of balls. */
function hasSeparator(text: string): boolean {
  const inner = text.trim()
  for (let at = 0; at < inner.length; at++) if (isSeparator(inner, at)) return true
  return false
}

const later =
  <Facts extends unknown[]>(word: (...facts: Facts) => NotationFault, ...facts: Facts) =>
  () =>
    word(...facts)

export function readAs(text: string, notation: Notation, format: Format): Reading {
  const balls: Ball[][] = []
  const inPieces = notation === 'frames' && hasSeparator(text)
  const bars = inPieces ? text.indexOf('||') : -1
  let mistake: Reading['mistake'] = null
  let frame: Ball[] = []
  let rack = FRESH_RACK
  let cleared = false
  let isOver = true
  let piece = 0
  let end = -1
  for (let at = skipSeparators(text, 0); at < text.length; at = skipSeparators(text, end)) {
    const mark = markAt(text, at, notation)
    const isApart = at !== end
    if (mark.kind === 'unknown' || mark.kind === 'padded') mistake = later(unreadable, text, mark)
    else if (isOver && balls.length === 10) mistake = later(extraRolls, text, mark, notation)
    else if (inPieces && isApart && !isOver && !cleared) {
      mistake = later(badFrame, text, piece, balls.length, 'is not a whole frame, and only the last may be unfinished')
    } else if (inPieces && !isApart && isOver) {
      mistake = later(badFrame, text, piece, balls.length, 'is more than one frame')
    } else if (bars >= 0 && bars < at && balls.length < 10) mistake = later(earlyBars, bars, balls.length + 1)
    if (mistake) break
    const ball = ballOf(mark, rack)
    if (!ball) {
      mistake = later(misfit, text, mark, rack, balls.length + Number(isOver))
      break
    }
    if (isOver) {
      frame = [ball]
      balls.push(frame)
      piece = at
    } else frame.push(ball)
    rack = rackAfter(rack, ball, countOf(rack, ball, format))
    cleared = rack.fresh || (cleared && !isOver)
    isOver = isFrameOver(balls.length, frame.length, cleared)
    if (isOver) rack = FRESH_RACK
    end = mark.end
  }
  return { notation, balls, complete: isOver && balls.length === 10, mistake }
}
