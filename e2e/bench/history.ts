// The history and bowler pages at 500,000 and at 5 million stored balls, and a ball's time while they are read.
import { setTimeout } from 'node:timers/promises'
import { forgetBowler, getBowler, mergeBowler, searchBowlers } from '../../shared/api/bowlers.ts'
import { findGames, getParty } from '../../shared/api/history.ts'
import { listNominees } from '../../shared/api/honours.ts'
import { shiftDay } from '../../shared/floor/day.ts'
import { openAlley } from '../testing/alley.ts'
import { agedFolder } from './aged.ts'
import { median, percentile, printTable, times } from './figures.ts'

const ROUNDS = 15

async function timed(work) {
  const start = performance.now()
  await work()
  return performance.now() - start
}

async function pagesOf({ desk }) {
  const { games, next } = await desk.call(findGames, { lane: 2 })
  const [{ bowler, party, date }] = games
  const day = shiftDay(date, -20)
  return [
    ['newest games', findGames, {}],
    ['games of a lane, second page', findGames, { lane: 2, after: next }],
    ['games of a day', findGames, { from: day, to: day }],
    ["a bowler's last 8 games", findGames, { bowler, limit: 8 }],
    ["a party's log", getParty, { party }],
    ['honour roll', listNominees, {}],
    ['names on file', searchBowlers, { name: 'ann' }],
    ['names, with walk-ins', searchBowlers, { name: 'ann', walkIns: true, limit: 100 }],
    ["a walk-in's page", getBowler, { bowler: (await desk.call(findGames, { lane: 1 })).games[0].bowler }],
    ["a weekly regular's page", getBowler, { bowler }],
  ]
}

/** The times of balls and undos on one lane, for as long as the work lasts. */
async function ballsDuring({ desk }, work) {
  let isDone = false
  const done = work().finally(() => (isDone = true))
  const samples = []
  while (!isDone) {
    for (const intent of [{ type: 'roll', pins: 3 }, { type: 'undo' }])
      samples.push(await timed(() => desk.command(1, intent)))
  }
  await done
  return {
    balls: samples.length,
    'p50 ms': median(samples),
    'p99 ms': percentile(samples, 0.99),
    'max ms': Math.max(...samples),
  }
}

const read = ({ desk }, [, endpoint, input]) => timed(async () => (await desk.request(endpoint, input)).arrayBuffer())

const alleys = []
try {
  for (const balls of [500_000, 5_000_000]) alleys.push(await openAlley({ data: await agedFolder(balls), lanes: 48 }))
  const pages = await Promise.all(alleys.map(pagesOf))
  const rows = []
  for (const [index, [page]] of pages[0].entries()) {
    const samples = [[], []]
    for (let round = 0; round < ROUNDS; round++) {
      for (const size of [0, 1]) samples[size].push(await read(alleys[size], pages[size][index]))
    }
    const [young, old] = samples.map(median)
    rows.push({ page, '500,000 balls, ms': young, '5 million, ms': old, ratio: times(old / young) })
  }
  printTable('History and bowler pages', rows)

  const [, old] = alleys
  const [{ id: into }, ...others] = (await old.desk.call(searchBowlers, { limit: 30 })).bowlers
  await old.desk.open(1, ['Zed'])
  const works = {
    nothing: () => setTimeout(2000),
    'every page, three times': async () => {
      for (const page of [...pages[1], ...pages[1], ...pages[1]]) await read(old, page)
    },
    '29 merges': async () => {
      for (const { id } of others) await old.desk.call(mergeBowler, { bowler: id, into })
    },
    forgetting: () => old.desk.call(forgetBowler, { bowler: into }),
  }
  const during = []
  for (const [name, work] of Object.entries(works)) during.push({ during: name, ...(await ballsDuring(old, work)) })
  printTable("A ball's time over HTTP, at 5 million balls", during)

  const { career } = await old.desk.call(getBowler, { bowler: into })
  const page = await read(old, ['', getBowler, { bowler: into }])
  await old.desk.command(1, { type: 'close' })
  const answers = []
  for (const start = performance.now(); performance.now() - start < 20_000; await setTimeout(100)) {
    answers.push(await timed(() => old.desk.view(1)))
  }
  printTable('The longest jobs, at 5 million balls', [
    { job: `the page of a bowler with ${career.games} games`, ms: page },
    { job: 'the pause to write the file anew after forgetting, with no lane open', ms: Math.max(...answers) },
  ])
} finally {
  for (const alley of alleys) await alley.close()
}
