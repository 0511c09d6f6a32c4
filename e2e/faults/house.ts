import { setTimeout } from 'node:timers/promises'
import { expect, vi } from 'vitest'
import { watchLane } from '../../client/live/lane-view.ts'
import { newCommandId, openLink } from '../../client/live/link.ts'
import { seeded } from '../../server/demo/simulator.ts'
import { databaseFile } from '../../server/store/folder.ts'
import { queryOutside } from '../../server/store/testing/outside.ts'
import { listEvents } from '../../shared/api/lanes.ts'
import { diffViews } from '../../shared/lane/diff.ts'
import { advance } from '../../shared/lane/evolve.ts'
import { viewOf } from '../../shared/lane/view.ts'
import { commandFor, laneScript } from '../testing/script.ts'
import { pinfall } from '../testing/server.ts'

/** `npm run faults` runs the long forms. */
export const isLong = import.meta.env.MODE === 'long'

/** A screen that runs the pages' own code for following a lane. */
function screenOn(url, lane, token?) {
  vi.stubGlobal('location', new URL(url))
  const link = openLink()
  link.socket.auth = { token }
  const watched = watchLane(link, lane)
  const patches = []
  link.socket.on('lane:patch', (patch) => patches.push(patch))
  watched.subscribe(() => {})
  const close = () => link.socket.off('disconnect').off('connect_error').close()
  return { link, patches, close, view: () => watched.get().view }
}

/** Lanes that bowl on and on, each with a console and an overhead. A console sends a command again until it lands. */
export function startHouse(url, token, count, { restMs = 0 } = {}) {
  let isPlaying = true
  const lanes = Array.from({ length: count }, (_, index) => ({
    number: index + 1,
    console: screenOn(url, index + 1, token),
    overhead: screenOn(url, index + 1),
    acknowledged: [],
  }))

  async function play({ number, console, acknowledged }) {
    for (const step of laneScript(seeded(number))) {
      while (!(console.view()?.seq >= acknowledged.length)) await setTimeout(20)
      if (!isPlaying) return
      const command = commandFor(step, console.view(), newCommandId())
      let reply = await console.link.send(command)
      while (['OFFLINE', 'NOT_SAVED'].includes(reply.error?.code))
        reply = await setTimeout(50).then(() => console.link.send(command))
      expect(reply).toEqual({ ok: true, seq: acknowledged.length + 1 })
      acknowledged.push(command.id)
      if (restMs) await setTimeout(restMs)
    }
  }

  const playing = Promise.all(lanes.map(play))
  return {
    lanes,
    commands: () => lanes.reduce((sum, { acknowledged }) => sum + acknowledged.length, 0),
    /** Lets each lane finish the command that it has begun. */
    finish() {
      isPlaying = false
      return playing
    },
    close() {
      for (const lane of lanes) for (const screen of [lane.console, lane.overhead]) screen.close()
    },
  }
}

async function replayOf(desk, number, epoch) {
  let lane = { number, seq: 0, epoch, party: null }
  let view = viewOf(lane)
  const patches = []
  for (let after = 0; after !== null; ) {
    const page = await desk.call(listEvents, { lane: number, after, limit: 1000 })
    for (const event of page.events) {
      const before = view
      lane = advance(lane, event)
      view = viewOf(lane)
      patches.push(diffViews(before, view, event))
    }
    after = page.next
  }
  return { view, patches }
}

/** What changed on the sheet. The rest of a patch may repeat what a screen already has. */
const scoresIn = ({ seq, cards, up }) => JSON.stringify([seq, cards, up])

/** Every command acknowledged is in the file once and in order, all that was shown is in the log, and history agrees. */
export async function expectNothingLost(house, { desk, server }) {
  const file = databaseFile(server.data)
  const stored = queryOutside(
    file,
    'SELECT json_group_array(commandId) AS ids FROM (SELECT * FROM Event ORDER BY lane, seq) GROUP BY lane',
  )
  expect(stored.map(({ ids }) => JSON.parse(ids))).toEqual(house.lanes.map(({ acknowledged }) => acknowledged))
  for (const { number, console, overhead } of house.lanes) {
    const log = await replayOf(desk, number, console.view().epoch)
    for (const screen of [console, overhead]) {
      await expect.poll(screen.view, { timeout: 60_000 }).toEqual(log.view)
      expect(screen.patches.filter((patch) => scoresIn(patch) !== scoresIn(log.patches[patch.seq - 1]))).toEqual([])
    }
  }
  expect(queryOutside(file, 'PRAGMA integrity_check')).toEqual([{ integrity_check: 'ok' }])
  expect(pinfall(['verify', '--data', server.data])).toMatchObject({ status: 0, stderr: '' })
}
