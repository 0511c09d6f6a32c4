import type { MatchPoints } from '../api/match-points.ts'
import { plural } from '../counts.ts'
import type { Card, PartyView } from '../lane/view-schemas.ts'
import { sumOf } from '../lists.ts'
import { FRESH_RACK, legalPins, nextRack, rackAfter } from '../scoring/rack.ts'
import type { Ball, Frame } from '../scoring/schemas.ts'
import { scoreFrames } from '../scoring/score.ts'
import { isFinished, teamCards, teamIn, withHandicap } from './totals.ts'

const STRIKES = ['', 'a strike', 'two strikes', 'three strikes']

function ballsOf({ marks }: Frame): Ball[] {
  let rack = FRESH_RACK
  return marks.map((mark) => {
    const ball = { pins: mark === 'X' || mark === '/' ? rack.pins : Number(mark) || 0 }
    rack = rackAfter(rack, ball, ball.pins)
    return ball
  })
}

function endings(tenth: Ball[]): Ball[][] {
  const rack = nextRack(tenth, 10)
  return rack ? legalPins(rack).flatMap((pins) => endings([...tenth, { pins }])) : [tenth]
}

/** The balls still to come as a bowler would say them: "a strike and 8 pins". */
function inWords(marks: string[]): string {
  const pins = marks.slice(Math.max(marks.lastIndexOf('X'), marks.lastIndexOf('/')) + 1)
  const count = pins.reduce((sum, mark) => sum + (Number(mark) || 0), 0)
  const strikes = STRIKES[marks.filter((mark) => mark === 'X').length]
  const spare = marks.includes('/') && 'a spare'
  const cleared = marks[0] === 'X' ? [strikes, spare] : [spare, strikes]
  return [...cleared, count > 0 && plural(count, 'pin')].filter(Boolean).join(' and ')
}

/**
 * The least finish that is sure to bring a game to `target`: '' if any will, and null if none can.
 * After a double, 9 pins count for less as 0 and 9 than as 9 and 0, so a finish is judged by its worst case.
 */
function finishFor(card: Card, target: number): string | null {
  const frames = card.frames.map(ballsOf)
  const tenth = frames.pop() ?? []
  const best = scoreFrames([...frames, tenth]).maxPossible
  const worst = new Map<string, number>()
  for (const ending of endings(tenth)) {
    const score = scoreFrames([...frames, ending])
    const words = inWords(score.frames[9]?.marks.slice(tenth.length) ?? [])
    // Marks leave out frames that were missed, so count down from the card's own maximum.
    const total = card.maxPossible - (best - score.maxPossible)
    worst.set(words, Math.min(total, worst.get(words) ?? total))
  }
  const enough = [...worst].filter(([, total]) => total >= target).sort((a, b) => a[1] - b[1])
  return enough[0]?.[0] ?? null
}

const atBest = (card: Card) => (card.status === 'skipped' ? card.total : card.maxPossible) + card.handicap

/** Whether a team's cards are all that its game rests on: no pre-bowl, forfeit or handicap that may yet change. */
function tellAll(party: PartyView, points: MatchPoints | undefined): boolean {
  const game = teamIn(points, party)?.games[party.game - 1]
  return (
    !points?.provisional &&
    game?.target === null &&
    !game.forfeit &&
    game.total === sumOf(teamCards(party), withHandicap)
  )
}

/** What wins the game for the bowler who is up in the tenth, whatever the others go on to bowl. */
export function toWin(party: PartyView, opponents?: PartyView, points?: MatchPoints): string | null {
  const card = party.bowlers.find(({ id }) => id === party.up?.bowler)
  if (!card || party.up?.frame !== 10 || card.holes.length > 0 || card.pacer) return null
  if (party.match && !(opponents?.game === party.game && tellAll(party, points) && tellAll(opponents, points)))
    return null
  const others = teamCards(party).filter((other) => other !== card)
  const rivals = opponents ? teamCards(opponents) : others
  if (rivals.length === 0) return null
  const toBeat = opponents ? sumOf(rivals, atBest) - sumOf(others, withHandicap) : Math.max(...rivals.map(atBest))
  const win = finishFor(card, toBeat - card.handicap + 1)
  if (win !== null) return win === '' ? 'Cannot be caught' : `Wins with ${win}`
  const isSettled = [...rivals, ...others].every(isFinished)
  const tie = isSettled && finishFor(card, toBeat - card.handicap)
  return tie ? `Ties with ${tie}` : null
}
