import { startLeague } from '../../server/leagues/testing/league.ts'
import { sendNight } from '../../shared/api/night.ts'
import { pairMate } from '../../shared/lane/rotation.ts'
import { expect, seriousFindings, test } from './fixtures.ts'
import { spilt } from './spilt.ts'

const table = (page) => page.getByRole('table', { name: 'The match' })
const rows = (page) => table(page).locator('tbody tr > *')
const team = (name, ...averages) => ({
  name,
  bowlers: averages.map((enteringAverage, place) => ({ name: `${name} ${place + 1}`, enteringAverage })),
})

/** Sends a league's first night to the lanes, and gives the lane of each team by name. */
async function onTheLanes(alley, league) {
  await alley.desk.call(sendNight, { league: (await startLeague(alley, league)).league, week: 1, practice: false })
  const views = await Promise.all([1, 2, 3, 4].map(alley.desk.view))
  return Object.fromEntries(views.flatMap(({ lane, party }) => (party ? [[party.title, lane]] : [])))
}

test('a match shows both teams, the lane each is on, and the points as they stand', async ({ alley, visit }) => {
  const { desk } = alley
  const [left, right] = Object.keys(await onTheLanes(alley))
  await desk.bowl(1, '9 - 9 -')
  await desk.bowl(2, '8 - 8 -')
  // Two handicaps of 63 are in each total, and both teams have crossed over for the second frame.
  const standing = [`Lane 2${left}`, '144, ahead', '144, ahead', '2', `Lane 1${right}`, '142', '142', '0']
  for (const [path, size] of [
    ['/lanes/1-2', 'tv'],
    ['/lanes/2', 'tv'],
    ['/lanes/1?follow', 'phone'],
  ]) {
    const page = await visit(path, { size })
    await expect(rows(page)).toHaveText(standing)
    expect([await spilt(page), await seriousFindings(page)]).toEqual([[], []])
  }

  const page = await visit('/lanes/2', { size: 'tv' })
  await desk.bowl(1, '9 - '.repeat(18))
  await desk.bowl(2, `${'9 - '.repeat(17)} 9 1`)
  await expect(page.locator('.turn')).toContainText('Wins with 2 pins')
  await desk.bowl(2, '1')
  await expect(rows(page).nth(3)).toHaveText('1')
  await expect(page.getByRole('columnheader', { name: 'Final' })).toBeVisible()
})

test('a team with a bye bowls against a target, under both TVs of its pair', async ({ alley, visit }) => {
  const lanes = await onTheLanes(alley, { teams: ['A', 'B', 'C'].map((name) => team(name, 150, 150)) })
  const empty = [1, 2, 3, 4].find((lane) => !Object.values(lanes).includes(lane))
  const [name, lane] = Object.entries(lanes).find(([, lane]) => lane === pairMate(empty))
  await alley.desk.bowl(lane, 'X '.repeat(24))
  for (const number of [lane, empty]) {
    const page = await visit(`/lanes/${number}`, { size: 'tv' })
    // Each bowler must come within 10 pins of an average of 150.
    await expect(rows(page)).toHaveText([name, '600 of 280, ahead', '600 of 280, ahead', '2', 'Bye'])
    await expect(table(page)).toContainText('scratch pins to earn')
    expect([await spilt(page), await seriousFindings(page)]).toEqual([[], []])
  }
  const keeper = await visit(`/lanes/${empty}/score`, { desk: true })
  await expect(keeper.getByText(`The league team on lane ${lane} bowls here too`)).toBeVisible()
})

test('a team that does not show is on no lane, and forfeits', async ({ alley, visit }) => {
  const [left, right] = Object.keys(await onTheLanes(alley))
  for (const { id } of (await alley.desk.view(2)).party.bowlers) {
    await alley.desk.command(2, { type: 'attend', bowler: id, as: 'absent' })
  }
  await alley.desk.bowl(1, '9 - 9 -')
  const page = await visit('/lanes/1-2', { size: 'tv' })
  await expect(rows(page)).toHaveText([
    `Lane 2${left}`,
    '18 of 280',
    '18 of 280',
    '0',
    right,
    'Forfeit',
    'Forfeit',
    '0',
  ])
  await expect(page.locator('.lane-sign')).toHaveText(['Lane 2', 'Lanes 1–2'])
  await expect(page.locator('.turn').last()).toContainText('Forfeit')
  expect(await spilt(page)).toEqual([])
  const own = await visit('/lanes/2', { size: 'tv' })
  await expect(own.locator('.heading h2')).toHaveText(`Lane 2 ${left}`)
  await expect(table(own)).toContainText(`${right}ForfeitForfeit`)
  const desk = await visit('/desk/night', { desk: true })
  await expect(desk.locator('.night-score').getByRole('row', { name: right })).toContainText('ForfeitForfeit')
  const keeper = await visit('/lanes/2/score', { desk: true })
  await expect(keeper.getByRole('heading', { name: 'Nobody is up' })).toBeVisible()
})

test('head-to-head points are by each name, and a handicap with no average is provisional', async ({
  alley,
  visit,
}) => {
  const lanes = await onTheLanes(alley, {
    preset: 'head-to-head',
    teams: [team('A', 220, 220), team('B', 220, undefined)],
  })
  await alley.desk.bowl(lanes.A, '9 - 9 -')
  await alley.desk.bowl(lanes.B, '8 - 8 -')
  const page = await visit('/lanes/1-2', { size: 'tv' })
  await expect(table(page)).toContainText('provisional handicaps')
  // B 2 is behind on pins, and ahead with a handicap.
  for (const [name, won] of Object.entries({ 'A 1': 2, 'A 2': 0, 'B 1': 0, 'B 2': 2 })) {
    await expect(page.getByRole('rowheader', { name: new RegExp(`^${name}`) })).toContainText(`Won ${won}`)
  }
  expect(await spilt(page)).toEqual([])
})
