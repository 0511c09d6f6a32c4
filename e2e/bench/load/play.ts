import assert from 'node:assert/strict'
import { setTimeout } from 'node:timers/promises'
import { between, seeded } from '../../../server/demo/simulator.ts'
import { addBall } from '../../../shared/scoring/ball.ts'
import { scoreFrames } from '../../../shared/scoring/score.ts'
import { laneScript } from '../../testing/script.ts'
import { percentile, usageOf } from '../figures.ts'

const SCREENS = 3

/** A few parties' steps, made beforehand so that making them is not timed. A lane bowls them round and round. */
function stepsFor(seed) {
  const steps = []
  for (const step of laneScript(seeded(seed))) if (steps.push(step) > 1500 && step.type === 'close') return steps
}

/** What each bowler must have after these steps. */
function totalsAfter(steps) {
  const start = steps.findLastIndex(({ type }) => type !== 'roll')
  if (start < 0 || steps[start].type === 'close') return []
  const games = [[], [], [], []]
  for (const roll of steps.slice(start + 1)) games[roll.seat] = addBall(games[roll.seat], roll).value
  return games.map((frames) => scoreFrames(frames).total)
}

async function joinLane(server, number, seed) {
  const steps = stepsFor(seed * 1000 + number)
  let [at, shown, done] = [0, 0, null]
  const screens = await server.join(number, () => ++shown === SCREENS && done())
  return {
    isBusy: () => done !== null,
    /** Sends the next step, and once all its screens have it tells `then` the milliseconds, or null if it was no ball. */
    step(then) {
      const step = steps[at++ % steps.length]
      const start = performance.now()
      shown = 0
      done = () => {
        done = null
        then(step.type === 'roll' ? performance.now() - start : null)
      }
      screens.send(step)
    },
    check() {
      const right = totalsAfter(steps.slice(0, at % steps.length))
      for (const totals of screens.totals?.() ?? [])
        assert.deepEqual(totals, right, `A screen on lane ${number} is wrong`)
    },
  }
}

/** Lanes of four bowlers, each with a console and two overheads. Every run ends by checking every screen's scores. */
export async function fillHouse(server, { lanes: count = 48, seed = 1 } = {}) {
  const lanes = []
  for (let number = 1; number <= count; number++) lanes.push(await joinLane(server, number, seed))
  const random = seeded(seed)

  async function finish() {
    while (lanes.some((lane) => lane.isBusy())) await setTimeout(1)
    for (const lane of lanes) lane.check()
  }

  return {
    /** Each lane sends its next ball when the last has arrived. */
    async flatOut(seconds) {
      const [start, before, loadBefore] = [performance.now(), usageOf(server.pid()), usageOf(process.pid)]
      let balls = 0
      const play = (lane) =>
        new Promise((resolve) => {
          const next = (ms) => {
            if (ms !== null) balls++
            if (performance.now() - start < seconds * 1000) lane.step(next)
            else resolve()
          }
          next(null)
        })
      await Promise.all(lanes.map(play))
      const took = (performance.now() - start) / 1000
      const [cpu, loadCpu] = [usageOf(server.pid()).cpu - before.cpu, usageOf(process.pid).cpu - loadBefore.cpu]
      await finish()
      return {
        balls,
        rate: balls / took,
        cpuPerBall: (cpu / balls) * 1e6,
        serverBusy: cpu / took,
        loadBusy: loadCpu / took,
      }
    },

    /** So many balls a second on lanes chosen at random, for some seconds or until a promise settles. */
    async paced(until, perSecond = 100) {
      let isOver = false
      const over = (typeof until === 'number' ? setTimeout(until * 1000) : until).finally(() => {
        isOver = true
      })
      const times = []
      for (let due = performance.now(); !isOver; due += 1000 / perSecond) {
        if (due > performance.now()) await setTimeout(due - performance.now())
        const free = lanes.filter((lane) => !lane.isBusy())
        if (free.length > 0) free[between(random, 0, free.length - 1)].step((ms) => ms !== null && times.push(ms))
      }
      await Promise.all([over, finish()])
      return {
        p50: percentile(times, 0.5),
        p99: percentile(times, 0.99),
        worst: percentile(times, 1),
        timed: times.length,
      }
    },
  }
}
