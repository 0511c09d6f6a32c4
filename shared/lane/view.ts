import { scoreOn } from '../scoring/score.ts'
import { isPacer, lineOf, whoIsUp } from './game.ts'
import { carriesOn, handicapOf, hasBalls, holes, isComplete, scoreOf } from './line.ts'
import type { Game, Lane, Line, Party } from './state.ts'
import type { Card, PartyView, View } from './view-schemas.ts'

type Series = Pick<Card, 'earlierPins' | 'earlierGames'>

/** A view with the state that it was made from, so that the next one need only score what changed. */
export interface Shown {
  lane: Lane
  view: View
}

function seriesOf(earlier: Game[], bowler: number): Series {
  const lines = earlier
    .flatMap((game) => lineOf(game, bowler) ?? [])
    .filter((line) => hasBalls(line) || isComplete(line))
  return { earlierPins: lines.reduce((pins, line) => pins + scoreOf(line).total, 0), earlierGames: lines.length }
}

export function cardOf(
  party: Party,
  line: Line,
  series: Series = seriesOf(party.earlier, line.seat.id),
  score = scoreOf(line),
): Card {
  const { seat } = line
  const { total, maxPossible, frames } = score
  return {
    id: seat.id,
    name: seat.name,
    handicap: handicapOf(seat),
    earlierPins: series.earlierPins,
    earlierGames: series.earlierGames,
    noTap: line.format.noTap ?? null,
    bumpers: seat.bumpers ?? false,
    status: seat.away ?? (seat.skipped ? 'skipped' : 'bowling'),
    pacer: isPacer(party, seat),
    holes: frames[line.reached - 2]?.runningTotal === null ? holes(line) : [],
    total,
    maxPossible,
    frames,
  }
}

function lastLeave(game: Game): number[] | null {
  const line = game.last === null ? undefined : lineOf(game, game.last)
  return line?.frames[line.reached - 1]?.at(-1)?.standing ?? null
}

function partyView(party: Party, before: Shown | undefined): PartyView {
  const old = before?.lane.party?.earlier === party.earlier ? before : undefined
  const card = (line: Line): Card => {
    const oldCard = old?.view.party?.bowlers.find(({ id }) => id === line.seat.id)
    const oldLine = old?.lane.party && lineOf(old.lane.party.current, line.seat.id)
    if (!oldCard || !oldLine) return cardOf(party, line)
    if (oldLine === line) return oldCard
    const score = carriesOn(oldLine, line) ? scoreOn(oldCard.frames, line.frames, line.format) : scoreOf(line)
    return cardOf(party, line, oldCard, score)
  }
  const game = party.current
  return {
    id: party.id,
    title: party.title,
    game: game.number,
    style: game.style,
    openedAt: party.openedAt,
    limit: party.limit,
    match: party.match,
    practice: party.practice,
    lineup: party.seats,
    up: whoIsUp(game),
    leave: lastLeave(game),
    bowlers: game.lines.filter((line) => !line.left).map(card),
  }
}

/** What screens show of a lane. */
export function viewOf(lane: Lane, before?: Shown): View {
  return { lane: lane.number, seq: lane.seq, epoch: lane.epoch, party: lane.party && partyView(lane.party, before) }
}
