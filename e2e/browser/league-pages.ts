import { startLeague } from '../../server/leagues/testing/league.ts'
import { button } from './buttons.ts'
import { expect } from './fixtures.ts'

export const tab = (page, name) =>
  page.getByRole('navigation', { name: 'League', exact: true }).getByRole('link', { name, exact: true })

/** Types scores into the grid, with Enter after each. */
export const typeCells = (page, cells) => page.keyboard.type(`${cells.split(/ +/).join('\n')}\n`)

/** Each team's points on the standing sheet, as won-lost, and unearned where that column is shown. */
export const standingsOn = (page) =>
  page.getByRole('table', { name: 'Team standings' }).evaluate((table) => {
    const [titles, ...rows] = [...table.rows].map((row) => [...row.cells].map((cell) => cell.textContent.trim()))
    const points = (row) => row.filter((_, at) => ['Won', 'Lost', 'Unearned'].includes(titles[at])).join('-')
    return Object.fromEntries(rows.map((row) => [row[titles.indexOf('Team')], points(row)]))
  })

export const PLAN = { firstDate: '2026-09-08' }

/** Week 1 is Splits against Washouts and Turkeys against Sleepers. The Splits and the Turkeys win it. */
export async function afterWeekOne(alley) {
  const league = await startLeague(alley, { plan: PLAN })
  await league.edit(...[200, 190, 150, 140].map((pins, at) => league.paper(1, at + 1, pins, pins)))
  return league
}

export async function agree(page, expected) {
  const review = page.getByRole('dialog', { name: 'What would change' })
  await expect(review).toContainText(expected)
  await Promise.all([page.waitForResponse(/\/edits$/), button(review, 'Make the change').click()])
  await expect(page.getByRole('dialog')).toHaveCount(0)
}
