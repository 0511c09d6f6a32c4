import { startLeague } from '../../server/leagues/testing/league.ts'
import { markOutOfOrder } from '../../shared/api/floor.ts'
import { getNight } from '../../shared/api/night.ts'
import { expect, seriousFindings, test } from './fixtures.ts'

const titleOf = ({ teams }) => teams.map(({ name }) => name).join(' against ')

test('a league night, from one press at the desk to the books', async ({ alley, visit }) => {
  const { desk } = alley
  const { league, idOf, won } = await startLeague(alley, { substitutes: [{ name: 'Vic', enteringAverage: 200 }] })
  const [first, second] = (await desk.call(getNight, { league })).matches
  const [own, rival] = first.teams
  const [ownLane, rivalLane] = first.lane === 1 ? [1, 2] : [2, 1]
  await desk.call(markOutOfOrder, { lane: 3 })
  const page = await visit('/desk/night', { desk: true })
  const [card, other] = [first, second].map((match) => page.getByRole('region', { name: titleOf(match) }))
  await expect(other).toContainText('Lane 3 is out of order. This match goes to lanes 5–6.')
  expect(await seriousFindings(page)).toEqual([])

  await card.getByRole('button', { name: 'Line-ups and pair' }).click()
  await page.getByLabel(`${own.name}, place 1`, { exact: true }).selectOption(String(idOf('Vic')))
  await page.getByLabel(`${rival.name}, place 2, attendance`).selectOption('Absent')
  expect(await seriousFindings(page)).toEqual([])
  await page.getByRole('button', { name: 'Done' }).click()
  await expect(card.getByRole('row', { name: 'Team 350 81' })).toBeVisible()
  await page.getByRole('button', { name: 'Send 2 matches to the lanes' }).click()
  await expect(card).toContainText('practice')
  await page.getByRole('button', { name: 'End practice on all lanes' }).click()
  await expect(card).toContainText(`Lane ${ownLane} · game 1, frame 1`)

  const points = (team) => card.getByRole('row', { name: team.name }).getByRole('cell').last()
  const standings = page.getByRole('region', { name: 'If play stopped now' })
  await desk.bowl(ownLane, 'X X')
  await desk.bowl(rivalLane, '1 0')
  await expect(card.getByRole('row', { name: own.name })).toContainText(`Lane ${rivalLane} · game 1, frame 2`)
  await expect(points(rival)).toHaveText('2')
  await expect(standings.getByRole('row').nth(1)).toContainText(rival.name)
  await desk.bowl(ownLane, 'X '.repeat(22))
  await expect(points(own)).toHaveText('2')
  await expect(standings.getByRole('row').nth(1)).toContainText(own.name)
  expect(await seriousFindings(page)).toEqual([])

  await card.getByRole('button', { name: 'Move' }).click()
  await page.getByRole('dialog').getByRole('button', { name: 'Move' }).click()
  await expect(card.getByRole('heading', { name: 'Lanes' })).toHaveText('Lanes 7–8')
  await page.getByRole('button', { name: 'Close all lanes' }).click()
  await expect(page.getByRole('dialog')).toContainText(`${rival.name} on lane ${rivalLane + 6} has not finished.`)
  await page.getByRole('button', { name: 'Keep bowling' }).click()
  await desk.bowl(rivalLane + 6, '1 0 '.repeat(9))
  await expect(card).toContainText('Final, in the books')
  expect(await won(own.id)).toBe(2)
  await page.getByRole('button', { name: 'Close all lanes' }).click()
  await expect(card.getByRole('link', { name: 'Recap' })).toBeVisible()
  expect(await seriousFindings(page)).toEqual([])

  await page.getByRole('link', { name: 'Lanes', exact: true }).click()
  await page.getByRole('region', { name: 'League night' }).getByRole('button', { name: 'Send to the lanes' }).click()
  await expect(page.getByRole('region', { name: 'League night' })).toContainText('1 bowling, 1 final')
})

test('one bowler pre-bowls, on a day with no league', async ({ alley, visit }) => {
  const { league } = await startLeague(alley, { plan: { firstDate: '2999-01-01' } })
  const [match] = (await alley.desk.call(getNight, { league })).matches
  const [own, rival] = match.teams
  const page = await visit('/desk/night', { desk: true })
  await expect(page.getByText('No league bowls today')).toBeVisible()
  await page.getByRole('link', { name: 'Tuesday Doubles' }).click()
  await expect(page.getByText('Games bowled today are pre-bowls')).toBeVisible()
  const card = page.getByRole('region', { name: titleOf(match) })
  await card.getByRole('button', { name: 'Line-ups and pair' }).click()
  await page.getByLabel(`${rival.name} bowls now`).uncheck()
  await page.getByLabel(`${own.name}, place 1, attendance`).selectOption('Another time')
  await page.keyboard.press('Escape')
  await card.getByRole('button', { name: 'Send' }).click()
  await expect(card).toContainText('On the lanes')
  await expect(card.getByRole('button', { name: 'Send' })).toHaveCount(0)
  expect((await alley.desk.view(match.lane)).party).toMatchObject({
    match: { places: [2] },
    bowlers: [{ id: own.lineup[1].bowler }],
  })
})
