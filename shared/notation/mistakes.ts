import { standText } from '../scoring/ball.ts'
import type { Rack } from '../scoring/rack.ts'
import { faultAt, type NotationFault, quote } from './fault.ts'
import { isSeparator, type Mark, markAt, type Notation, skipSeparators } from './mark.ts'

/** For `16` or `07`, which were most likely meant as two balls. */
function twoBallsHint(text: string, { start, end }: Mark): string {
  const isPair = end - start === 2 && /^\d\d$/.test(text.slice(start, end))
  const [first, second] = [Number(text[start]), Number(text[start + 1])]
  return isPair && first + second <= 10 ? ` For two balls, write ${first} ${second}.` : ''
}

export function unreadable(text: string, mark: Mark): NotationFault {
  if (mark.kind === 'padded') {
    return faultAt(mark, 'UNKNOWN_SYMBOL', `A number of pins has no leading zero.${twoBallsHint(text, mark)}`)
  }
  const advice = /[(s)]/i.test(text.charAt(mark.start))
    ? 'A split is written (8) or S8.'
    : 'Use digits, X for a strike, / for a spare, - for a miss and F for a foul.'
  return faultAt(mark, 'UNKNOWN_SYMBOL', `${quote(text, mark)} is not a ball. ${advice}`)
}

/** Why a mark cannot be bowled at this rack. */
export function misfit(text: string, mark: Mark, rack: Rack, frame: number): NotationFault {
  if (mark.kind === 'spare') {
    const message = `Frame ${frame}: a spare takes two balls, and this is the first at its rack. For all ten, write X.`
    return faultAt(mark, 'SPARE_ON_FRESH_RACK', message)
  }
  if (mark.kind === 'strike') {
    const message = `Frame ${frame}: only the first ball at a rack can be a strike. For a spare, write /.`
    return faultAt(mark, 'STRIKE_MID_RACK', message)
  }
  const count = mark.pins < 1000 ? mark.pins : 'that many'
  const message = `Frame ${frame}: only ${standText(rack.pins)}, so ${count} cannot fall.${twoBallsHint(text, mark)}`
  return faultAt(mark, 'TOO_MANY_PINS', message)
}

export function extraRolls(text: string, first: Mark, notation: Notation): NotationFault {
  let surplus = 0
  let end = first.start
  for (let at = end; at < text.length; at = skipSeparators(text, end)) {
    const mark = markAt(text, at, notation)
    if (mark.kind !== 'unknown') surplus++
    end = mark.end
  }
  const message = `The game is over, but ${surplus === 1 ? '1 more ball follows' : `${surplus} more balls follow`}.`
  return { ...faultAt({ start: first.start, end }, 'EXTRA_ROLLS', message), surplus }
}

export function badFrame(text: string, start: number, frame: number, problem: string): NotationFault {
  let end = start
  while (end < text.length && !isSeparator(text, end)) end++
  return faultAt({ start, end }, 'BAD_FRAME', `Frame ${frame}: ${quote(text, { start, end })} ${problem}.`)
}

export function earlyBars(start: number, frame: number): NotationFault {
  const message = `Frame ${frame} is empty. Two bars belong only after the tenth frame.`
  return faultAt({ start, end: start + 2 }, 'BAD_FRAME', message)
}
