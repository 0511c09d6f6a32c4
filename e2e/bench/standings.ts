import { setTimeout as pause } from 'node:timers/promises'
import { getHighs, getStandings } from '../../shared/api/league-reports.ts'
import { createLeague, editLeague, previewLeagueEdits } from '../../shared/api/leagues.ts'
import { groupBy } from '../../shared/league/grouping.ts'
import { PRESETS } from '../../shared/league/rules.ts'
import { standings } from '../../shared/league/standings.ts'
import { fullSeason, sheetsOf } from '../../shared/league/testing/full-season.ts'
import { openAlley } from '../testing/alley.ts'
import { hardware, median, percentile, printTable, times } from './figures.ts'

const RUNS = 15
const GUESTS = 40
const SPELL_MS = 5000

const rules = { teamSize: 5, points: PRESETS['head-to-head'] }
const scoreFor = (index) =>
  index % 41 === 0 ? { kind: 'absent', pins: null } : { kind: 'bowled', pins: 110 + ((index * 7919) % 131) }
const seasons = [
  { teams: 14, weeks: 12 },
  { teams: 48, weeks: 36 },
].map((size) => fullSeason({ ...size, rules }, scoreFor))

async function timed(work) {
  const start = performance.now()
  await work()
  return performance.now() - start
}

/** The two sizes take turns, so that noise falls on both. The first runs warm up. */
async function compare(what, work) {
  const taken = [[], []]
  for (let run = -3; run < RUNS; run++) {
    for (const size of [0, 1]) taken[size][Math.max(0, run)] = await timed(() => work(size))
  }
  const [small, large] = taken.map(median)
  return { what, 'small, ms': small, 'large, ms': large, ratio: times(large / small) }
}

/** Enters a season as a secretary would, a week of paper at a time. */
async function enter(desk, season) {
  const rosters = groupBy(season.bowlers, ({ team }) => team)
  const { id: league, bowlers } = await desk.call(createLeague, {
    name: `${season.teams.length} teams`,
    rules,
    teams: season.teams.map(({ id, name }) => ({
      name,
      bowlers: rosters.get(id).map((it) => ({ ...it, id: undefined })),
    })),
    plan: { firstDate: season.weeks[0].date, weeks: season.weeks.length },
  })
  const sheets = sheetsOf({
    scores: season.scores.map((score) => ({ ...score, bowler: bowlers[score.bowler - 1].id })),
  })
  for (const edits of groupBy(sheets, ({ week }) => week).values()) await desk.call(editLeague, { league, edits })
  await desk.call(editLeague, { league, edits: [{ type: 'publish', published: true }] })
  const pointsIn = ({ teams }) => teams.map(({ team, won, scratchPins }) => [team, won, scratchPins]).join()
  if (pointsIn(await desk.call(getStandings, { league })) !== pointsIn(standings(season)))
    throw new Error('The server and the library disagree')
  const [first] = sheets
  return {
    league,
    edits: [{ ...first, scores: first.scores.map((score) => ({ ...score, kind: 'bowled', pins: 300 })) }],
  }
}

async function fetched(who, endpoint, input, allowed = [200]) {
  const response = await who.request(endpoint, input)
  if (!allowed.includes(response.status)) throw new Error(`${endpoint.path}: ${response.status}`)
  await response.arrayBuffer()
}

/** Repeats work for a spell, and gives each time taken. */
async function repeated(work, gapMs = 0) {
  const taken = []
  for (const end = performance.now() + SPELL_MS; performance.now() < end; await pause(gapMs))
    taken.push(await timed(work))
  return taken
}

const inTheLibrary = await compare('standings, in the library', (size) => standings(seasons[size]))
const alley = await openAlley()
try {
  const { desk, guest } = alley
  const entered = [await enter(desk, seasons[0]), await enter(desk, seasons[1])]
  const read = (endpoint) => (size) => fetched(desk, endpoint, { league: entered[size].league })
  const [small, large] = seasons.map(({ scores }) => scores.length)
  console.log(hardware())
  printTable(`14 teams for 12 weeks (${small} scores), and 48 for 36 (${large}): ${times(large / small)}`, [
    inTheLibrary,
    await compare('standings, over HTTP', read(getStandings)),
    await compare('high lists, over HTTP', read(getHighs)),
    await compare('preview of a week 1 correction', (size) => fetched(desk, previewLeagueEdits, entered[size])),
  ])

  await desk.open(1, ['Ann'])
  let balls = 0
  const ball = () => desk.command(1, balls++ % 2 === 0 ? { type: 'roll', pins: 7 } : { type: 'undo' })
  let asked = 0
  const guestReads = () =>
    fetched(guest, getStandings, { league: entered[1].league, week: 1 + (asked++ % 36) }, [200, 429])
  const rows = []
  for (const [what, desks, guests] of [
    ['nothing else', 0, 0],
    ['the desk reading', 1, 0],
    [`the desk and ${GUESTS} guests reading`, 1, GUESTS],
  ]) {
    const [rolls, reports] = await Promise.all([
      repeated(ball, 10),
      desks ? repeated(() => read(getStandings)(1)) : [],
      ...Array.from({ length: guests }, () => repeated(guestReads)),
    ])
    rows.push({
      with: what,
      'ball p50, ms': median(rolls),
      'ball p99, ms': percentile(rolls, 0.99),
      "the desk's standings, ms": median(reports),
    })
  }
  printTable('A ball over HTTP, while the large season is read', rows)
} finally {
  await alley.close()
}
