import type { Frame } from '../scoring/schemas.ts'
import { isCircled } from '../scoring/split.ts'
import type { LaneEvent } from './events.ts'
import { blankCard } from './patch.ts'
import type { Card, CardChange, FrameChange, Heading, PartyHead, PartyView, Patch, View } from './view-schemas.ts'

const HEAD: (keyof PartyHead)[] = ['id', 'title', 'game', 'style', 'openedAt', 'limit', 'match', 'practice', 'lineup']

const sameList = <Item>(a: readonly Item[] | null | undefined, b: readonly Item[] | null | undefined) =>
  a === b || (!!a && !!b && a.length === b.length && a.every((item, index) => item === b[index]))

const sameFrame = (a: Frame, b: Frame | undefined) =>
  a.runningTotal === b?.runningTotal &&
  a.value === b.value &&
  a.bonus === b.bonus &&
  a.split === b.split &&
  sameList(a.marks, b.marks) &&
  sameList(a.circled, b.circled)

const sameHeading = (a: Heading, b: Heading | undefined) =>
  a.id === b?.id &&
  a.name === b.name &&
  a.handicap === b.handicap &&
  a.earlierPins === b.earlierPins &&
  a.earlierGames === b.earlierGames &&
  a.noTap === b.noTap &&
  a.bumpers === b.bumpers &&
  a.status === b.status &&
  a.pacer === b.pacer &&
  sameList(a.holes, b.holes)

const headingOf = ({ total: _total, maxPossible: _max, frames: _frames, ...heading }: Card): Heading => heading

function frameChange(frame: Frame, number: number): FrameChange {
  const { bonus, value, runningTotal } = frame
  const marks = frame.marks.join('')
  if (frame.split)
    return [number, marks, bonus, value, runningTotal, [0, 1, 2].filter((index) => isCircled(frame, index))]
  return value === null ? [number, marks] : [number, marks, bonus, value, runningTotal]
}

function cardChanges(before: Card[], after: Card[]): CardChange[] {
  const changes: CardChange[] = []
  after.forEach((card, index) => {
    const old = before[index]
    if (card === old) return
    const change: CardChange = [index, card.total, card.maxPossible]
    card.frames.forEach((frame, at) => {
      const was = old?.frames[at]
      if (frame !== was && !sameFrame(frame, was)) change.push(frameChange(frame, at + 1))
    })
    if (change.length > 3 || card.maxPossible !== old?.maxPossible) changes.push(change)
  })
  return changes
}

function addPartyChanges(patch: Patch, before: PartyView | null, after: PartyView): void {
  const changed = HEAD.filter((key) => after[key] !== before?.[key])
  if (changed.length > 0) patch.party = Object.fromEntries(changed.map((key) => [key, after[key]]))
  const old = before?.bowlers
  const isSameLineup =
    old?.length === after.bowlers.length &&
    after.bowlers.every((card, index) => card === old[index] || sameHeading(card, old[index]))
  if (!isSameLineup) patch.bowlers = after.bowlers.map(headingOf)
  const cards = cardChanges(patch.bowlers?.map(blankCard) ?? old ?? [], after.bowlers)
  if (cards.length > 0) patch.cards = cards
  const { up } = after
  if (up?.bowler !== before?.up?.bowler || up?.frame !== before?.up?.frame || up?.ball !== before?.up?.ball) {
    patch.up = up && [up.bowler, up.frame, up.ball]
  }
  if (!sameList(after.leave, before?.leave ?? null)) patch.leave = after.leave
}

/** What changed from one view of a lane to the next. */
export function diffViews(before: View, after: View, event?: LaneEvent): Patch {
  const patch: Patch = { lane: after.lane, seq: after.seq }
  if (after.party) addPartyChanges(patch, before.party, after.party)
  else if (before.party) patch.party = null
  // Filling a hole changes a heading, and is a correction rather than news.
  const fact = event?.fact
  if (fact?.type === 'rolled' && fact.game === after.party?.game && patch.cards && !patch.bowlers)
    patch.bowled = fact.frame
  return patch
}
