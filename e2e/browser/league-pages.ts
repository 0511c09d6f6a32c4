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
