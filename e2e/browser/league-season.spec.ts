import { getLeague } from '../../shared/api/leagues.ts'
import { button, press } from './buttons.ts'
import { expect, seriousFindings, test } from './fixtures.ts'
import { standingsOn, tab, typeCells } from './league-pages.ts'
import { allSaved, expectUp, keyIn, openConsole } from './scorekeeper.ts'

const TEAMS = {
  Splits: ['Ann', 'Bo'],
  Turkeys: ['Cy', 'Di'],
  Sleepers: ['Ed', 'Flo'],
  Washouts: ['Gus', 'Hal'],
  Anchors: ['Ivy', 'Jo'],
}

async function bowlSeries(pad, leadOff, balls) {
  for (const game of [1, 2, 3]) {
    await press(pad, game === 1 ? 'Start scoring' : `Start game ${game}`)
    await expectUp(pad, leadOff, 1, 1)
    await keyIn(pad, balls)
  }
  await allSaved(pad)
}

async function setUp(page) {
  await page.getByRole('link', { name: 'New league' }).click()
  await page.getByLabel('League name').fill('Tuesday Doubles')
  await page.getByLabel('Teams, one a line').fill(Object.keys(TEAMS).join('\n'))
  await page.getByLabel('Bowlers a team').fill('2')
  await page.getByLabel('Weeks to bowl').fill('5')
  expect(await seriousFindings(page)).toEqual([])
  await button(page, 'Create the league').click()
  await button(page, 'Edit Splits').click()
  for (const [team, bowlers] of Object.entries(TEAMS)) {
    await expect(page.getByRole('dialog', { name: team }).getByLabel('Add a bowler')).toBeFocused()
    for (const name of bowlers) await page.keyboard.type(`${name}\n180\n`)
    await button(page, team === 'Anchors' ? 'Save' : 'Save, and on to the next team').click()
  }
  await expect(page.getByRole('table', { name: 'Anchors' })).toContainText('Ivy180Jo180')
}

test('a league is set up, bowled on a pair and from paper, printed and corrected', async ({ alley, visit }) => {
  test.slow()
  const page = await visit('/desk/leagues', { desk: true })
  await setUp(page)

  const league = await alley.desk.call(getLeague, { league: 1 })
  const nameOf = (id) => league.teams.find((team) => team.id === id).name
  const matches = league.matches.filter(({ week }) => week === 1)
  const bye = matches.find(({ teams }) => teams.includes(null))
  const [onLanes, onPaper] = matches.filter((match) => match !== bye)
  const [home, away] = onLanes.teams.map(nameOf)

  // All have the same handicap. Each game the home team has 190 and an absent 170, and the visitors 190 and 171.
  await page.getByRole('main').getByRole('link', { name: 'League night' }).click()
  const card = page.getByRole('region', { name: `${home} against ${away}` })
  await button(card, 'Send').click()
  const homePad = await openConsole({ alley, visit }, [onLanes.lane])
  await press(homePad, 'Line-up')
  await press(homePad, `Edit ${TEAMS[home][1]}`)
  await press(homePad, /^Absent/)
  await expect(button(homePad, `Edit ${TEAMS[home][1]}`)).toBeVisible()
  await press(homePad, 'Dismiss')
  await bowlSeries(homePad, TEAMS[home][0], `${'9 / '.repeat(10)}9`)
  const awayPad = await openConsole({ alley, visit }, [onLanes.lane + 1])
  await bowlSeries(awayPad, TEAMS[away][0], `9 / 8 / 9 / 7 / ${'9 / 8 / '.repeat(7)}9 / 9 8 / -`)
  await button(card, 'Close pair').click()
  await expect(card).toContainText('Final, in the books')

  await page.goto('/desk/leagues/1')
  await tab(page, 'Enter scores').click()
  const first = matches.find((match) => match !== onLanes)
  const sheets = new Map([
    [bye, '170 169 200  170 170 200'],
    [onPaper, '200 150 180  200 150 180  190 160 180  190 160 180'],
  ])
  await page
    .getByLabel(/, game 1$/)
    .first()
    .focus()
  for (const match of first === bye ? [bye, onPaper] : [onPaper, bye]) {
    await expect(page.getByLabel(`${TEAMS[nameOf(match.teams.find(Boolean))][0]}, game 1`)).toBeFocused()
    await typeCells(page, sheets.get(match))
    await page.keyboard.press('Enter')
  }
  await page.getByRole('link', { name: 'The week is in' }).click()

  const others = {
    [nameOf(bye.teams.find(Boolean))]: '3-0-1',
    [nameOf(onPaper.teams[0])]: '2-2-0',
    [nameOf(onPaper.teams[1])]: '2-2-0',
  }
  await expect.poll(() => standingsOn(page)).toEqual({ ...others, [home]: '0-4-0', [away]: '4-0-0' })
  expect(await seriousFindings(page)).toEqual([])

  await expect(page.getByText('Season high scores')).toBeVisible()
  await page.emulateMedia({ media: 'print' })
  await expect(page.locator('.masthead')).toContainText('Tuesday Doubles', { useInnerText: true })
  await expect(page.getByRole('navigation')).toHaveCount(0)
  for (const format of ['Letter', 'A4']) {
    expect((await page.pdf({ format })).toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(1)
  }
  await page.emulateMedia({ media: 'screen' })
  await page.evaluate(() => addEventListener('beforeprint', () => Object.assign(window, { printed: true })))
  await button(page, 'Print').click()
  await page.waitForFunction(() => window.printed)

  await page.getByRole('table', { name: 'Week 1 results' }).getByRole('link', { name: home }).click()
  await expect(page.getByRole('table', { name: new RegExp(`^${home} .*won`) })).toContainText('a170a170a170')
  await page
    .getByRole('table', { name: `${home}, game 1` })
    .getByRole('button', { name: `${TEAMS[home][0]}, frame 5:` })
    .click()
  await expect(button(page, 'Save frame')).toBeVisible()
  await page.keyboard.press('x')
  await button(page, 'Save frame').click()
  const review = page.getByRole('dialog', { name: 'What would change' })
  await expect(review).toContainText(`${home}: points won in week 1 from 0 to 1`)
  expect(await seriousFindings(page)).toEqual([])
  await button(review, 'Make the change').click()

  await expect(page.getByRole('dialog')).toHaveCount(0)
  await tab(page, 'Standings').click()
  await expect.poll(() => standingsOn(page)).toEqual({ ...others, [home]: '1-3-0', [away]: '3-1-0' })
  await tab(page, 'Changes').click()
  await expect(page.locator('.change').first()).toContainText(`${TEAMS[home][0]} 192; was ${TEAMS[home][0]} 190`)
})
