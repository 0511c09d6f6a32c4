import { addBall, type BallEntry, nextPlace } from '../../shared/scoring/ball.ts'
import { ALL_PINS, type Rack } from '../../shared/scoring/rack.ts'
import type { Frames } from '../../shared/scoring/schemas.ts'
import { isSplit } from '../../shared/scoring/split.ts'

/** Gives numbers from 0 up to 1. */
export type Random = () => number

export interface Player {
  /** About what they average, from 50 to 230. */
  average: number
  leftHanded?: boolean
  bumpers?: boolean
}

/** The same seed gives the same numbers (Mulberry32). */
export function seeded(seed: number): Random {
  let state = seed
  return () => {
    state = (state + 0x6d2b79f5) | 0
    let mixed = Math.imul(state ^ (state >>> 15), state | 1)
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61)
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32
  }
}

export const between = (random: Random, least: number, most: number): number =>
  least + Math.floor(random() * (most - least + 1))

export const oneOf = <Item>(random: Random, items: readonly Item[]): Item =>
  items[between(random, 0, items.length - 1)] as Item

const leaves = (text: string): number[][] => text.split(' ').map((leave) => leave.split('-').map(Number))

// A right-hander's leaves, by where the ball arrives. The common ones are listed more than once.
const IN_THE_POCKET = leaves('10 10 10 10 10 10 7 7 4 4 9 8 5 5 6 2 4-7 6-10 6-10')
const OFF_THE_POCKET = leaves(
  '3-6 3-6-10 3-6-10 3-6-9-10 6-10 6-9-10 4-7 2-4-5 2-4-5-8 2-8 2-5 5-8 3-9 2-4-7 3-5-6 5-9 ' +
    '3-10 2-7 4-6 5-7 5-10 4-9 6-7-10 4-7-10 4-6-7-10 2-8-10 7-10',
)
const PAST_THE_HEAD_PIN = leaves('1-2 1-3 1-2-4 1-2-4 1-2-8 1-2-4-7 1-2-4-10 1-3-6 1-3-9 1-3-6-10 1-2-4-5-8 1-3-5-6-9')
const WIDE = leaves(
  '1-2-4-5-7-8 1-3-5-6-9-10 1-2-3-4-5-7-8 1-2-3-5-6-9-10 1-2-3-4-5-7-8-9 1-2-3-5-6-8-9-10 1-2-3-4-5-6-7-8-9',
)
const MIRRORED = [0, 1, 3, 2, 6, 5, 4, 10, 9, 8, 7]

const FOUL = 0.002

/** Chances fitted so that a player's games come out near their average. */
function formOf({ average }: Player) {
  const skill = Math.min(1, Math.max(0, (average - 50) / 180))
  const weakness = 1 - skill
  return {
    gutter: 0.36 * weakness ** 5,
    strike: 0.01 + 0.17 * skill + 0.48 * skill ** 2,
    wide: 0.62 * weakness ** 3,
    pastTheHeadPin: 0.08 + 0.6 * weakness ** 1.5,
    singlePin: 0.12 + 0.84 * skill ** 0.8,
    cluster: 0.02 + 0.8 * skill,
    split: 0.01 + 0.17 * skill,
  }
}

function firstBall(player: Player, random: Random): readonly number[] {
  const form = formOf(player)
  if (!player.bumpers && random() < form.gutter) return ALL_PINS
  if (random() < form.strike) return []
  const nearer = () => (random() < 0.55 ? IN_THE_POCKET : OFF_THE_POCKET)
  const line = random() < form.wide ? WIDE : random() < form.pastTheHeadPin ? PAST_THE_HEAD_PIN : nearer()
  const leave = oneOf(random, line)
  return player.leftHanded ? leave.map((pin) => MIRRORED[pin] ?? pin) : leave
}

function spareBall(player: Player, standing: readonly number[], random: Random): readonly number[] {
  const form = formOf(player)
  const chance = standing.length === 1 ? form.singlePin : isSplit(standing) ? form.split : form.cluster
  if (random() < chance) return []
  if (!player.bumpers && random() < 1.6 * form.gutter) return standing
  const missed = oneOf(random, standing)
  return standing.filter((pin) => pin === missed || random() < 0.35)
}

/** The ball that a player bowls at a rack, as the pins that it leaves. */
export function bowlAt(rack: Rack, player: Player, random: Random): BallEntry {
  if (random() < FOUL) return { foul: true }
  if (!rack.standing) return { pins: rack.pins - spareBall(player, ALL_PINS.slice(-rack.pins), random).length }
  const standing = rack.pins === 10 ? firstBall(player, random) : spareBall(player, rack.standing, random)
  return standing.length === 0 ? { pins: rack.pins } : { standing: [...standing] }
}

/** A whole game. */
export function bowlGame(player: Player, random: Random): Frames {
  let frames: Frames = []
  for (let place = nextPlace(frames); place; place = nextPlace(frames)) {
    const added = addBall(frames, bowlAt(place.rack, player, random))
    if (!added.ok) throw new Error(added.error.message)
    frames = added.value
  }
  return frames
}
