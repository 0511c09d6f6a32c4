import { gzipSync } from 'node:zlib'
import { markOutOfOrder } from '../../shared/api/floor.ts'
import { listNominees, ruleOnHonour } from '../../shared/api/honours.ts'
import { sendMessage, setIdleMessage, withdrawMessage } from '../../shared/api/notices.ts'
import { expect, seriousFindings, test } from './fixtures.ts'
import { spilt } from './spilt.ts'

const NAMES = [
  'Ann',
  'Maximiliana Featherstonehaugh!',
  '李小龍',
  'محمد عبد الله',
  'Дмитрий',
  'Hal Schmidt',
  'Zoë',
  'Bo',
]

const totals = (page) => page.locator('td.total')
const names = (page) => page.locator('tbody .name')

/** An overhead whose time stands still, with a link that the test can silence or rewrite. */
async function heldOverhead(visit, lane) {
  const page = await visit('about:blank', { size: 'tv' })
  const link = { pass: (message) => message }
  await page.routeWebSocket(/socket\.io/, (socket) =>
    socket.connectToServer().onMessage((message) => {
      const passed = link.pass(message)
      if (passed) socket.send(passed)
    }),
  )
  await page.clock.install()
  await page.goto(`/lanes/${lane}`)
  await expect(totals(page).first()).toBeVisible()
  return { page, link }
}

test('a strike is cheered once: not again after a correction, an undo or a reconnection', async ({ alley, visit }) => {
  const { desk, server } = alley
  const { bowlers } = await desk.open(1, ['Ann'])
  await desk.bowl(1, '7 2 X X')
  const page = await visit('/lanes/1', { size: 'tv' })
  await expect(totals(page)).toHaveText('9')
  await page.evaluate(() => {
    window.cheers = []
    new MutationObserver((changes) => {
      const added = changes.flatMap(({ addedNodes }) => [...addedNodes])
      for (const node of added)
        if (node.matches?.('.cheer')) window.cheers.push(node.querySelector('.sign').textContent)
    }).observe(document.body, { childList: true, subtree: true })
  })
  await desk.bowl(1, 'X')
  await expect(totals(page)).toHaveText('39')
  await expect(page.locator('.cheer')).toHaveCount(0)

  await desk.command(1, { type: 'correct', bowler: bowlers[0].id, frame: 1, balls: [{ pins: 10 }] })
  await expect(totals(page)).toHaveText('60')
  await desk.command(1, { type: 'undo' })
  await expect(totals(page)).toHaveText('39')
  await server.kill()
  await expect(page.getByRole('alert')).toContainText('Lost the server')
  await expect(totals(page)).toHaveText('39')
  await server.start()
  await expect(page.getByRole('alert')).toHaveCount(0)
  await desk.bowl(1, '1')
  await expect(totals(page)).toHaveText('60')
  expect(await page.evaluate(() => window.cheers)).toEqual(['Turkey!'])
})

test('a celebration covers no score, and stands still where motion is unwanted', async ({ alley, visit }) => {
  await alley.desk.open(1, ['Ann'])
  await alley.desk.bowl(1, 'X '.repeat(11))
  const page = await visit('/lanes/1', { size: 'tv', reducedMotion: 'reduce' })
  await expect(page.locator('.turn')).toContainText('Frame 10, ball 3')
  await alley.desk.bowl(1, 'X')
  const seen = await page.getByText('Perfect game!').evaluate(() => {
    const box = (selector) => document.querySelector(selector).getBoundingClientRect()
    return { moving: document.getAnimations().length, isClear: box('.cheer').top >= box('.scorecard').bottom }
  })
  expect(seen).toEqual({ moving: 0, isClear: true })
})

test("a leave is not taken for the next bowler's", async ({ alley: { desk }, visit }) => {
  await desk.open(1, ['Ann', 'Bo'])
  await desk.command(1, { type: 'roll', standing: [7, 10] })
  const page = await visit('/lanes/1', { size: 'tv' })
  const leave = page.locator('.leave')
  await expect(leave.getByRole('img')).toHaveAccessibleName('Pins standing: 7-10')
  await expect(leave).toHaveText('')
  await desk.command(1, { type: 'roll', standing: [7] })
  await expect(leave).toHaveText('Last ball')
  await expect(page.locator('.turn .main')).toHaveText('Bo')
  expect([await spilt(page), await seriousFindings(page)]).toEqual([[], []])
})

test('twelve bowlers take two pages, and the page follows the turn', async ({ alley: { desk }, visit }) => {
  const [first, second] = [[...'ABCDEF'], [...'GHIJKL']]
  await desk.open(1, [...first, ...second])
  const { page } = await heldOverhead(visit, 1)
  const turnsTo = (wanted) =>
    expect.poll(() => page.clock.runFor(3000).then(() => names(page).allTextContents())).toEqual(wanted)
  await turnsTo(second)
  await turnsTo(first)
  await desk.bowl(1, 'X X X X X X')
  await expect(page.locator('tr.up .name')).toHaveText('G')
  await expect(page.getByText('Page 2 of 2')).toBeVisible()
})

test('a link that goes silent is reported within ten seconds, and the screen catches up', async ({ alley, visit }) => {
  await alley.desk.open(1, ['Ann'])
  const { page, link } = await heldOverhead(visit, 1)
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 3000)
  link.pass = () => null
  await alley.desk.bowl(1, '7 2')
  await page.clock.runFor(10_000)
  await expect(page.getByRole('alert')).toContainText('Lost the server')
  await expect(totals(page)).toHaveText('0')
  link.pass = (message) => message
  await page.clock.resume()
  await expect(totals(page)).toHaveText('9')
  await expect(page.getByRole('alert')).toHaveCount(0)
})

test('it reloads itself when the server comes back as another build', async ({ alley, visit }) => {
  await alley.desk.open(1, ['Ann'])
  const { page, link } = await heldOverhead(visit, 1)
  link.pass = (message) => message.replace(/"build":"\w+"/, '"build":"newer"')
  await Promise.all([page.waitForEvent('load'), alley.server.restart()])
  await alley.desk.bowl(1, '7 2')
  await expect(totals(page)).toHaveText('9')
})

test("a ball touches only its bowler's row and the line that says who is up", async ({ alley: { desk }, visit }) => {
  await desk.open(1, NAMES)
  const page = await visit('/lanes/1', { size: 'tv' })
  await expect(names(page)).toHaveCount(8)
  await page.evaluate(() => {
    window.touched = []
    new MutationObserver((changes) => {
      const real = changes.filter(({ target, oldValue }) => target.data !== oldValue)
      const elements = real.map(({ target }) => (target instanceof Element ? target : target.parentElement))
      window.touched.push(
        ...elements.map((element) => (element.closest('tr.up td, .turn') ? 'own' : element.outerHTML)),
      )
    }).observe(document.body, { childList: true, subtree: true, attributes: true, characterDataOldValue: true })
  })
  await desk.bowl(1, '7')
  await expect(page.locator('.turn')).toContainText('ball 2')
  expect(new Set(await page.evaluate(() => window.touched))).toEqual(new Set(['own']))
})

test('no figure leaves its cell or the screen, from one bowler to a full pair', async ({ alley: { desk }, visit }) => {
  for (const [lane, count] of [1, 4, 8, 8, 3, 2].map((count, index) => [index + 1, count])) {
    await desk.open(lane, [], { bowlers: NAMES.slice(0, count).map((name) => ({ name, handicap: 88 })) })
    await desk.bowl(lane, 'X '.repeat(12 * count))
    await desk.command(lane, { type: 'nextGame' })
    await desk.bowl(lane, 'X '.repeat(9 * count))
  }
  await desk.call(sendMessage, { lanes: [3], text: 'Will the owner of a blue van come to the desk. '.repeat(4) })
  for (const width of [1280, 3840]) {
    const page = await visit('about:blank', { size: { width, height: (width * 9) / 16 } })
    for (const lanes of ['1', '2', '3', '1-2', '3-4', '5-6']) {
      await page.goto(`/lanes/${lanes}`)
      await expect(page.locator('.turn')).toHaveCount(lanes.split('-').length)
      await expect(page.locator('.message')).toHaveCount(lanes.startsWith('3') ? 1 : 0)
      expect(await spilt(page), `lanes ${lanes} at ${width}`).toEqual([])
    }
    if (width === 1280) expect(await seriousFindings(page)).toEqual([])
  }
})

test("an idle lane and a busy one show the desk's words as plain text", async ({ alley: { desk }, visit }) => {
  const page = await visit('/lanes/1-2', { size: 'tv' })
  await desk.call(setIdleMessage, { text: '<b>Cosmic</b> Friday' })
  await desk.call(markOutOfOrder, { lane: 2 })
  await expect(page.getByText('<b>Cosmic</b> Friday')).toBeVisible()
  await expect(page.getByText('1: Ready to bowl · 2: Out of order')).toBeVisible()
  expect(await seriousFindings(page)).toEqual([])
  await desk.open(1, ['Ann'])
  const message = await desk.call(sendMessage, { lanes: [1], text: 'Pizza is ready' })
  await expect(page.getByRole('status')).toContainText('Lane 1: Pizza is ready')
  await desk.call(withdrawMessage, message)
  await expect(page.getByText('Pizza')).toHaveCount(0)
})

test('an idle lane shows a high game once the desk has confirmed it', async ({ alley: { desk }, visit }) => {
  await desk.open(2, ['Ann'])
  await desk.bowl(2, 'X '.repeat(12))
  await desk.command(2, { type: 'close' })
  const page = await visit('/lanes/1', { size: 'tv' })
  await expect.poll(() => desk.call(listNominees)).toHaveLength(1)
  await desk.call(ruleOnHonour, { ...(await desk.call(listNominees))[0], confirmed: true })
  await expect(page.getByRole('listitem')).toHaveText('Ann300')
  expect([await spilt(page), await seriousFindings(page)]).toEqual([[], []])
})

test('it is under 50 KB gzipped, and runs without what came after Chromium 79', async ({ alley, visit }) => {
  await alley.desk.open(1, ['Ann', 'Bo'])
  await alley.desk.bowl(1, '9 - '.repeat(19))
  const page = await visit('about:blank', { size: 'tv' })
  await page.addInitScript(() => {
    const later = [
      [Array.prototype, 'at findLast findLastIndex toSorted toReversed toSpliced with'],
      [String.prototype, 'at replaceAll'],
      [Object, 'hasOwn groupBy'],
      [Promise, 'any withResolvers'],
      [Element.prototype, 'replaceChildren moveBefore'],
      [window, 'structuredClone'],
    ]
    for (const [owner, members] of later) for (const member of members.split(' ')) delete owner[member]
  })
  const files = { script: [], stylesheet: [] }
  page.on('response', (response) => files[response.request().resourceType()]?.push(response.body()))
  await page.goto('/lanes/1')
  await expect(page.locator('.turn')).toContainText('Wins with a spare')
  await alley.desk.bowl(1, 'X 7 3')
  await expect(page.locator('.turn')).toContainText('Wins with 101')

  const [scripts, styles] = await Promise.all([Promise.all(files.script), Promise.all(files.stylesheet)])
  expect(scripts.reduce((bytes, script) => bytes + gzipSync(script).length, 0)).toBeLessThan(50_000)
  expect(
    styles.join('').match(/[{;](gap|inset|aspect-ratio|translate):|:(is|where|has)\(|\(width[<>]|@layer/g),
  ).toBeNull()
})
