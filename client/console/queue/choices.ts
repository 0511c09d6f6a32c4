import type { OpenLane } from '../../../shared/lane/ahead.ts'
import { nameIn } from '../../../shared/lane/aim.ts'
import type { Intent } from '../../../shared/lane/commands.ts'
import { withBall } from '../../../shared/lane/frame-draft.ts'
import { findLine, whoIsUp } from '../../../shared/lane/game.ts'
import { ballsIn } from '../../../shared/lane/line.ts'
import { isSameBall } from '../../../shared/lane/same-ball.ts'
import type { Place } from '../../../shared/lane/terms.ts'
import { ballWords } from '../../../shared/lane/words.ts'
import type { BallEntry } from '../../../shared/scoring/ball.ts'
import { type Doubt, type Entry, newEntry } from './entry.ts'

/** One answer: it puts `next` in the place of `before`. */
interface Choice {
  label: string
  before: Entry[]
  next: Entry[]
}

export interface Question {
  title: string
  detail: string
  choices: Choice[]
}

function ballOf({ command }: Entry): BallEntry | null {
  if (command.type !== 'roll') return null
  const { pins, foul, standing } = command
  return { pins, ...(foul && { foul }), ...(standing && { standing }) }
}

/** The entry made anew as something else, if that fits the lane. It keeps its id, which a later undo may name. */
function remade(lane: OpenLane, entry: Entry, label: string, intent: Intent): Choice[] {
  const next = newEntry(lane, intent, entry.command.id, entry.order)
  return next.ok ? [{ label, before: [entry], next: [next.value] }] : []
}

function asNextBall(lane: OpenLane, entry: Entry, doubt: Doubt): Choice[] {
  const { party } = lane
  const ball = ballOf(entry)
  const wasAimed = doubt.kind === 'justEntered' && entry.command.type === 'roll' ? entry.command.at : undefined
  const up = whoIsUp(party.current)
  const places = [wasAimed, up && { ...up, party: party.id, game: party.current.number }]
  const label = (bowler: number, frame: number) => `A new ball: ${nameIn(party, bowler)}, frame ${frame}`
  return places
    .flatMap((at) => (ball && at ? remade(lane, entry, label(at.bowler, at.frame), { type: 'roll', ...ball, at }) : []))
    .slice(0, 1)
}

/** The other device's ball as it stands now, since it may have been corrected or taken back while the question waited. */
function rivalAt({ party }: OpenLane, at: Place) {
  const found = findLine(party, at.game, at.bowler)
  if (!found.ok) return null
  const [{ number: game }, line] = found.value
  const bowled = ballsIn(line, at.frame)
  const ball = bowled[at.ball - 1]
  return ball ? { at, game, format: line.format, bowled, ball } : null
}

function inPlaceOf(lane: OpenLane, entry: Entry, rival: NonNullable<ReturnType<typeof rivalAt>>): Choice[] {
  const { at, game, format, bowled } = rival
  const mine = ballOf(entry)
  if (!mine || isSameBall(mine, rival.ball)) return []
  const balls = withBall(bowled, at.ball - 1, mine, at.frame, format)
  if (!balls) return []
  const label = `Same ball: change it to ${ballWords(mine)}${balls.length < bowled.length ? ', and clear what follows' : ''}`
  return remade(lane, entry, label, { type: 'correct', game, bowler: at.bowler, frame: at.frame, balls })
}

/** What to ask about a party's first waiting entry, given the lane as it is saved. */
export function questionFor(lane: OpenLane, waiting: Entry[]): Question | null {
  const [entry] = waiting
  const doubt = entry?.doubt
  if (!entry || !doubt || doubt.kind === 'stuck') return null
  const discard = (label: string): Choice => ({ label, before: [entry], next: [] })
  if (doubt.kind === 'restored' || entry.command.epoch !== lane.epoch) {
    const restamp = ({ doubt: _, ...held }: Entry) => ({ ...held, command: { ...held.command, epoch: lane.epoch } })
    return {
      title: 'A backup was restored',
      detail: 'The sheet shows the restored scores. What waits here was entered before that.',
      choices: [
        { label: 'Enter what waits', before: waiting, next: waiting.map(restamp) },
        { label: 'Discard what waits', before: waiting, next: [] },
      ],
    }
  }
  const rival = 'at' in doubt && rivalAt(lane, doubt.at)
  if (rival) {
    const { at, ball } = rival
    const theirs = `${ballWords(ball)} for ${nameIn(lane.party, at.bowler)}, frame ${at.frame}, ball ${at.ball}`
    return {
      title: 'Is this the same ball?',
      detail: `Another device entered ${theirs}. You entered ${ballWords(ballOf(entry) ?? {})}.`,
      choices: [
        discard(`Same ball: keep ${ballWords(ball)}`),
        ...inPlaceOf(lane, entry, rival),
        ...asNextBall(lane, entry, doubt),
      ],
    }
  }
  const why = 'message' in doubt ? doubt.message : 'Another device has changed those balls since.'
  const anyway = remade(lane, entry, 'Enter it anyway', entry.command)
  return {
    title: 'This no longer fits',
    detail: `${entry.words}. ${why}`,
    choices: [discard('Discard it'), ...(anyway.length > 0 ? anyway : asNextBall(lane, entry, doubt))],
  }
}
