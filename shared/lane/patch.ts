import { PERFECT_GAME } from '../scoring/format.ts'
import type { Frame } from '../scoring/schemas.ts'
import type { Card, CardChange, FrameChange, Heading, PartyView, Patch, View } from './view-schemas.ts'

function frameFrom([, marks, bonus = null, value = null, runningTotal = null, circled = []]: FrameChange): Frame {
  const frame = { marks: [...marks], bonus, value, runningTotal, split: circled.length > 0 }
  return circled.some((index) => index > 0) ? { ...frame, circled } : frame
}

export const blankCard = (heading: Heading): Card => ({
  ...heading,
  total: 0,
  maxPossible: PERFECT_GAME,
  frames: Array.from({ length: 10 }, (_, index) => frameFrom([index + 1, ''])),
})

function changedCard(card: Card, [, total, maxPossible, ...changes]: CardChange): Card {
  const frames = [...card.frames]
  for (const change of changes) frames[change[0] - 1] = frameFrom(change)
  return { ...card, total, maxPossible, frames }
}

function changedParty(party: PartyView | null, patch: Patch): PartyView | null {
  if (patch.party === null || !(party || patch.party)) return null
  // The patch that opens a party gives every field.
  const next = (party && !patch.party ? { ...party } : { up: null, leave: null, ...party, ...patch.party }) as PartyView
  next.bowlers = (patch.bowlers?.map(blankCard) ?? next.bowlers).map((card, index) => {
    const change = patch.cards?.find(([changed]) => changed === index)
    return change ? changedCard(card, change) : card
  })
  if (patch.up !== undefined) next.up = patch.up && { bowler: patch.up[0], frame: patch.up[1], ball: patch.up[2] }
  if (patch.leave !== undefined) next.leave = patch.leave
  return next
}

/** Whether a patch is the very next one for a view. If it is a later one, take a new view. */
export const follows = (view: View, patch: Patch): boolean => patch.lane === view.lane && patch.seq === view.seq + 1

/** The next view. What the patch does not touch keeps its identity, and a patch already applied changes nothing. */
export function applyPatch(view: View, patch: Patch): View {
  if (patch.lane === view.lane && patch.seq <= view.seq) return view
  if (!follows(view, patch)) {
    throw new RangeError(
      `Patch ${patch.seq} of lane ${patch.lane} does not follow view ${view.seq} of lane ${view.lane}. Take a new view.`,
    )
  }
  return { ...view, seq: patch.seq, party: changedParty(view.party, patch) }
}
