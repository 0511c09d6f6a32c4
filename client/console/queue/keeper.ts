import type { Problem } from '../../../shared/api/lanes.ts'
import { OFFLINE_TYPES } from '../../../shared/api/stranded.ts'
import { ahead, hasStep, type OpenLane } from '../../../shared/lane/ahead.ts'
import type { Intent } from '../../../shared/lane/commands.ts'
import { findLine } from '../../../shared/lane/game.ts'
import type { Lane, Party } from '../../../shared/lane/state.ts'
import type { Place } from '../../../shared/lane/terms.ts'
import { newCommandId } from '../../live/link.ts'
import type { Live } from '../../live/live.ts'
import { signal } from '../../live/signal.ts'
import { type Question, questionFor } from './choices.ts'
import { type Entry, entriesFor, newEntry } from './entry.ts'
import type { Outbox } from './outbox.ts'

/** A ball takes longer than this to come back and be bowled again. */
const MOMENTS_MS = 6000

export interface Kept {
  /** As the scorekeeper sees it: what is saved, with what waits. Null until it comes, and without the right to it. */
  lane: Lane | null
  problem: Problem | null
  waiting: Entry[]
  question: Question | null
}

const isOpen = (lane: Lane | null): lane is OpenLane => Boolean(lane?.party)

/** The ball that is the party's last step, with the server's time of it. */
function lastBall(party: Party): { id: string; at: Place; time: number } | null {
  const step = party.current.steps.at(-1)
  const before = step?.cause === 'roll' ? step.before[0] : undefined
  const found = step && before && findLine(party, step.game, before.bowler)
  if (!step || !before || !found?.ok) return null
  const [, line] = found.value
  const at = { game: step.game, bowler: before.bowler, frame: before.frame, ball: before.balls.length + 1 }
  return { id: step.id, at, time: line.time }
}

/** Keeps score on one lane: a tap shows at once, and the outbox sees it to the server. */
export function keepScore({ link, state }: Live, outbox: Outbox, number: number) {
  const scored = state(number)
  let party: Party | null = null
  let rival: ReturnType<typeof lastBall> = null

  function look(): Kept {
    const { lane, problem } = scored.get()
    if (problem || !isOpen(lane)) return { lane: problem ? null : lane, problem, waiting: [], question: null }
    const waiting = entriesFor(outbox.state.get().entries, lane.party)
    const question = questionFor(lane, waiting)
    const commands = waiting.map(({ command }) => command)
    return { lane: question ? lane : ahead(lane, commands), problem, waiting, question }
  }

  function onSaved(): void {
    const before = party
    party = scored.get().lane?.party ?? null
    const last = party && lastBall(party)
    if (last?.id !== rival?.id) {
      const isNews = last && before && before.id === party?.id && !hasStep(before, last.id) && !outbox.isOwn(last.id)
      // A ball that this device had entered too is settled by its place, and needs no question.
      rival = isNews && kept.get().waiting.length === 0 ? last : null
    }
    kept.set(look())
    if (before?.id !== party?.id) outbox.review()
  }

  const kept = signal(look(), () => {
    const stops = [scored.subscribe(onSaved), outbox.state.subscribe(() => kept.set(look()))]
    return () => {
      for (const stop of stops) stop()
    }
  })

  function queue(lane: OpenLane, intent: Intent): void {
    const entry = newEntry(lane, intent, newCommandId())
    if (!entry.ok) throw new Error(entry.error.message)
    const now = Date.now() + link.state.get().clockOffset
    const recent = intent.type === 'roll' && rival && now - rival.time < MOMENTS_MS ? rival : null
    rival = null
    outbox.add(recent ? { ...entry.value, doubt: { kind: 'justEntered', at: recent.at } } : entry.value)
  }

  async function send(intent: Intent): Promise<void> {
    const { lane, question } = kept.get()
    if (question) throw new Error('Answer the question about the waiting ball first.')
    if (isOpen(lane) && OFFLINE_TYPES.includes(intent.type)) return queue(lane, intent)
    const reply = await link.send({
      ...intent,
      id: newCommandId(),
      lane: number,
      party: lane?.party?.id,
      epoch: lane?.epoch,
    })
    if (!reply.ok) throw new Error(reply.error.message)
  }

  return { kept, send }
}

export type Keeper = ReturnType<typeof keepScore>
