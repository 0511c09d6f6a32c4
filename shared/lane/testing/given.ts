import { commandSchema } from '../commands.ts'
import { decide } from '../decide.ts'
import { evolve, laneWith } from '../evolve.ts'
import { viewOf } from '../view.ts'

const ENTRIES = { X: { pins: 10 }, F: { foul: true }, '-': { pins: 0 } }

/** Counts and marks between spaces, such as 'X 7 3 F -', as what a scorekeeper enters. */
export const entriesOf = (balls) =>
  balls
    .split(' ')
    .filter(Boolean)
    .map((ball) => ENTRIES[ball] ?? { pins: Number(ball) })

/** An alley in memory, driven by decide and evolve alone. */
export function pureAlley(count = 4) {
  const lanes = Array.from({ length: count }, (_, index) => ({ number: index + 1, seq: 0, epoch: 1, party: null }))
  const parties = new Map()
  const events = []
  let lastId = 0
  const around = {
    now: 0,
    lane: (number) => lanes[number - 1],
    party: (id) => parties.get(id),
    newPartyId: () => parties.size + 1,
    enrol: ({ id, name }) => (id ? { id, name: `Bowler ${id}` } : { id: ++lastId, name }),
  }
  function send(intent, onEvent = (_event, _before) => {}) {
    around.now += 1000
    const command = commandSchema.parse({ id: `command ${events.length}`, lane: 1, ...intent })
    const decision = decide(lanes[command.lane - 1], command, around)
    for (const event of decision.ok ? decision.value : []) {
      const before = parties.get(event.party)
      parties.set(event.party, evolve(before, event))
      lanes[event.lane - 1] = laneWith(lanes[event.lane - 1], parties.get(event.party))
      events.push(event)
      onEvent(event, before)
    }
    return decision
  }
  return { lanes, parties, events, send }
}

/** Lane 1 with these bowlers, whose ids count from 1. */
export function given(names, options = {}) {
  const alley = pureAlley()
  const view = (lane = 1) => viewOf(alley.lanes[lane - 1]).party
  const card = (name, lane = 1) => view(lane).bowlers.find((bowler) => bowler.name === name)
  const story = {
    ...alley,
    view,
    card,
    party: () => alley.lanes[0].party,
    when(intent) {
      const decision = alley.send(intent)
      if (!decision.ok) throw new Error(`${intent.type}: ${decision.error.message}`)
      return story
    },
    balls: (balls, lane = 1) =>
      entriesOf(balls).reduce((_, entry) => story.when({ type: 'roll', lane, ...entry }), story),
    correct: (name, frame, balls) =>
      story.when({ type: 'correct', bowler: card(name).id, frame, balls: entriesOf(balls) }),
    refusal: (intent) => alley.send(intent).error?.code,
    /** The marks of a bowler's frames, with a dot for a frame that has none. */
    marks: (name, lane = 1) =>
      card(name, lane)
        .frames.map(({ marks }) => marks.join('') || '.')
        .join(' ')
        .replace(/( ?\.)+$/, ''),
    up(lane = 1) {
      const { up, bowlers } = view(lane)
      return up && `${bowlers.find(({ id }) => id === up.bowler).name} ${up.frame}.${up.ball}`
    },
  }
  return story.when({
    type: 'open',
    bowlers: names.map((name) => (typeof name === 'string' ? { name } : name)),
    ...options,
  })
}
