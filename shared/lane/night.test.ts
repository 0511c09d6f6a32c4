import fc from 'fast-check'
import { expect, test } from 'vitest'
import { readFrame } from '../scoring/ball.ts'
import { commandSchema } from './commands.ts'
import { diffViews } from './diff.ts'
import { replay } from './evolve.ts'
import { gamesOf } from './game.ts'
import { applyPatch } from './patch.ts'
import { addHistoryChanges, summariesOf } from './summary.ts'
import { pureAlley } from './testing/given.ts'
import { intentFrom, nights } from './testing/night.ts'
import { viewOf } from './view.ts'
import { patchSchema } from './view-schemas.ts'

const overTheWire = (value) => JSON.parse(JSON.stringify(value))
const text = (value) =>
  JSON.stringify(value, (_, part) =>
    part?.constructor === Object ? Object.fromEntries(Object.entries(part).sort()) : part,
  )

function everyNight(check, watch = (_alley) => (_event, _before) => {}) {
  const property = fc.property(nights(400), (night) => {
    const alley = pureAlley(3)
    const onEvent = watch(alley)
    const views = () => alley.lanes.map((lane) => viewOf(lane))
    const accepted = []
    for (const dice of night) {
      const intent = intentFrom(dice, views())
      if (alley.send(intent, onEvent).ok) accepted.push(intent.type)
    }
    check(alley, accepted)
  })
  fc.assert(property, { seed: 300, numRuns: 25, endOnFailure: true })
}

test('random nights use every command, and each log replays to the live party', () => {
  const used = new Set()
  everyNight(({ parties, events }, accepted) => {
    for (const type of accepted) used.add(type)
    for (const [id, party] of parties)
      expect(replay(overTheWire(events.filter((event) => event.party === id)))).toEqual(party)
  })
  expect(used).toEqual(new Set(commandSchema.options.map(({ shape }) => shape.type.value)))
})

test('a view with its patches applied equals a fresh view', () => {
  everyNight(
    () => {},
    ({ lanes }) => {
      const shown = lanes.map((lane) => ({ lane, view: viewOf(lane) }))
      const screens = shown.map(({ view }) => view)
      return (event) => {
        const at = event.lane - 1
        const view = viewOf(lanes[at], shown[at])
        screens[at] = applyPatch(screens[at], patchSchema.parse(overTheWire(diffViews(shown[at].view, view, event))))
        shown[at] = { lane: lanes[at], view }
        expect(text(screens[at])).toBe(text(viewOf(lanes[at])))
      }
    },
  )
})

test('history kept event by event equals history made from the whole log', () => {
  const keyOf = ({ party, game, line }) => `${party} ${game} ${line}`
  const kept = new Map()
  everyNight(
    ({ parties }) =>
      expect(kept).toEqual(new Map([...parties.values()].flatMap(summariesOf).map((row) => [keyOf(row), row]))),
    ({ parties }) => {
      kept.clear()
      return (event, before) => {
        const changes = { written: [], erased: [] }
        addHistoryChanges(changes, before, parties.get(event.party))
        for (const row of changes.erased) kept.delete(keyOf(row))
        for (const row of changes.written) kept.set(keyOf(row), row)
      }
    },
  )
})

test('no run of commands leaves a frame that could not have been bowled, or a bowler twice in a game', () => {
  everyNight(
    () => {},
    ({ parties }) =>
      (event) => {
        const faults = gamesOf(parties.get(event.party)).flatMap(({ lines }) => [
          ...lines.filter((line, index) => lines.findIndex(({ seat }) => seat.id === line.seat.id) !== index),
          ...lines.filter(({ frames, format }) =>
            frames.some(
              (balls, index) =>
                !readFrame(balls, index + 1, { noTap: format.noTap }).ok && !format.missed?.includes(index + 1),
            ),
          ),
        ])
        expect(faults).toEqual([])
      },
  )
})
