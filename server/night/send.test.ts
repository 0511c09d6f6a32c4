import { expect } from 'vitest'
import { test } from '../../e2e/testing/fixtures.ts'
import { getAlley } from '../../shared/api/alley.ts'
import { addHold, markOutOfOrder } from '../../shared/api/floor.ts'
import { closeNight, listNights, startScoring } from '../../shared/api/night.ts'
import { businessDay, wallClock } from '../../shared/floor/day.ts'
import { HOUR } from '../../shared/time.ts'
import { startNight } from './testing/night.ts'

const team = (name, ...bowlers) => ({
  name,
  bowlers: bowlers.map((bowler) => ({ name: bowler, enteringAverage: 150 })),
})

test('one call opens every pair in practice, with line-ups and handicaps', async ({ alley }) => {
  const { league, send, party, night, refusal } = await startNight(alley)
  const [first] = (await night()).matches
  expect((await alley.desk.call(listNights)).nights.map((it) => it.league)).toEqual([league])
  expect(await send({ practice: true })).toEqual({ lanes: [1, 2, 3, 4] })
  expect(await party(first.lane)).toMatchObject({
    title: first.teams[0].name,
    match: { id: first.id, team: first.teams[0].id },
    limit: { games: 1 },
    bowlers: first.teams[0].lineup.map(({ bowler }) => ({ id: bowler, handicap: 63, pacer: false })),
  })
  expect((await alley.desk.tryCommand(1, { type: 'roll', pins: 7 })).body.error.code).toBe('PRACTICE')
  await alley.desk.call(startScoring, { league })
  for (const lane of [1, 2, 3, 4]) await alley.desk.bowl(lane, '7')
  expect(await refusal()).toBe('No match of week 1 is waiting to be bowled.')
})

test('a busy or broken pair stops the whole sending, and the nearest pair that is not held is offered', async ({
  alley,
}) => {
  const { send, party, night, refusal } = await startNight(alley)
  const settings = await alley.desk.call(getAlley)
  const soon = Date.now() + HOUR
  const when = { day: businessDay(soon, settings), at: wallClock(soon, settings), minutes: 60 }
  await alley.desk.call(addHold, { title: 'Birthday', lanes: [6], ...when })
  await alley.desk.call(addHold, { title: 'The league', lanes: [1, 2], ...when })
  await alley.desk.call(markOutOfOrder, { lane: 4 })
  const { matches } = await night()
  expect(matches.map(({ trouble, offer }) => [trouble, Math.ceil(offer / 2)])).toEqual([
    [null, 1],
    ['Lane 4 is out of order.', 4],
  ])
  expect(await refusal()).toMatch(/cannot start\. Lane 4 is out of order\. Lanes 7–8 are free\./)
  expect(await party(1)).toBeNull()
  await alley.desk.open(1, ['Walk-in'])
  expect((await night()).matches.map(({ offer }) => offer && Math.ceil(offer / 2))).toEqual([4, null])
  const orders = matches.map(({ id }, index) => ({ match: id, lane: 5 + 2 * index }))
  expect(await send({ matches: orders })).toEqual({ lanes: [5, 6, 7, 8] })
})

test('orders that cannot be bowled are refused by name, and open nothing', async ({ alley }) => {
  const { night, refusal, party, idOf, edit } = await startNight(alley)
  const [first, second] = (await night()).matches
  const withLineup = (...lineup) =>
    refusal({ matches: [{ match: first.id, teams: [{ team: first.teams[0].id, lineup }] }] })
  const ann = idOf('Ann')
  expect(await withLineup({ position: 3, bowler: ann })).toMatch(/no place 3/)
  expect(await withLineup({ position: 1, bowler: ann }, { position: 1, bowler: null })).toMatch(/given twice/)
  expect(await withLineup({ position: 1, bowler: ann }, { position: 2, bowler: ann })).toMatch(/Ann cannot bowl in two/)
  expect(await withLineup({ position: 1, bowler: 999 })).toMatch(/no bowler 999/)
  expect(await refusal({ matches: [first, second].map(({ id }) => ({ match: id, lane: 5 })) })).toMatch(/two matches/)
  expect(await refusal({ matches: [{ match: first.id, lane: 9 }] })).toMatch(/no lane 9/)
  expect(await refusal({ matches: [5, 7].map((lane) => ({ match: first.id, lane })) })).toMatch(/two places|already/)
  expect(await refusal({ matches: [{ match: 7 }] })).toMatch(/no match 7/)
  expect(await refusal({ week: 9 })).toMatch(/no week 9/)
  await edit({ type: 'close', closed: true })
  expect(await refusal()).toMatch(/closed/)
  for (const lane of [1, 2, 5, 6, 7]) expect(await party(lane)).toBeNull()
})

test('a team with a bye has its pair to itself, and an empty place is a vacancy', async ({ alley }) => {
  const { send, party, night, points, score } = await startNight(alley, {
    teams: [team('Splits', 'Ann'), team('Turkeys', 'Cy'), team('Sleepers', 'Ed')],
  })
  const bye = (await night()).matches.find(({ teams }) => teams.length === 1)
  await send()
  const { bowlers } = await party(bye.lane)
  expect(bowlers[1]).toMatchObject({ status: 'vacant', total: 120, handicap: 90 })
  const mate = bye.lane % 2 ? bye.lane + 1 : bye.lane - 1
  const walkIn = await alley.desk.tryCommand(mate, { type: 'open', bowlers: [{ name: 'Walk-in' }] })
  expect(walkIn.body.error.message).toMatch(/bowls on both lanes/)
  await score(bye.lane, 90, null)
  expect((await points(bye)).value).toMatchObject({
    final: true,
    teams: [{ won: 0, lost: 0, unearned: 2, games: [{ scratch: 210, target: 250 }] }],
  })
})

test('a match closed in mid-game carries on where it stopped, on another pair', async ({ alley }) => {
  const { league, send, party, night, close } = await startNight(alley)
  await send()
  await alley.desk.bowl(2, '9')
  expect((await alley.desk.attempt(closeNight, { league })).body.error.message).toMatch(/lane 1 has not bowled/)
  await alley.desk.bowl(1, 'X 7 2')
  const before = await party(1)
  const refused = await alley.desk.attempt(closeNight, { league })
  expect(refused.body.error).toEqual({ code: 'UNFINISHED', message: `${before.title} on lane 1 has not finished.` })
  expect(await party(3)).not.toBeNull()
  await close({ unfinished: true })
  const [first, second] = (await night()).matches
  expect([first.status, second.status]).toEqual(['provisional', 'scheduled'])
  await send({ matches: [{ match: first.id, lane: first.lane + 4 }] })
  expect(await party(5)).toEqual(before)
})

test('a position round is frozen as it goes to the lanes', async ({ alley }) => {
  const { send, night, edit, paper, read } = await startNight(alley, { plan: { positionRounds: [2] } })
  await edit(paper(1, 1, 200, 200), paper(1, 2, 190, 190), paper(1, 3, 100, 100), paper(1, 4, 110, 110))
  const pairs = async () => (await night(2)).matches.map(({ teams }) => teams.map(({ id }) => id))
  const before = await pairs()
  await send({ week: 2 })
  await edit(paper(1, 1, 10, 10))
  expect(await pairs()).toEqual(before)
  expect((await read()).matches.filter(({ tentative }) => tentative)).toEqual([])
})
