import { describe, expect, test } from 'vitest'
import { standings } from '../league/standings.ts'
import { leagueSeason } from './season.ts'
import { LEAGUE_SHEET, read, said, totalsOf } from './testing/sheets.ts'

function booksOf(text, rules = {}) {
  const sheet = read(text)
  const season = leagueSeason(sheet, rules)
  expect(said(sheet.report.problems)).toEqual([])
  return { season, notes: said(sheet.report.notes), ...standings(season) }
}

const pointsOf = ({ teams }) => teams.map(({ team, won, lost, unearned }) => [team, won, lost, unearned])
const figuresOf = (books) => [pointsOf(books), books.bowlers.map(({ bowler, pins, games }) => [bowler, pins, games])]

const withRow = (label) => LEAGUE_SHEET.replace('\n2,', `\n1,2025-09-09,3,Gutters,BYE,${label},,273,248,290\n2,`)

describe('a league sheet gives the same figures with', () => {
  const clean = figuresOf(booksOf(LEAGUE_SHEET))
  const cases = (values, write) => values.map((value) => [value, write(value)])
  test.each([
    ...cases(['Avg', 'Entering', 'Book', 'Prev Avg', 'Ent Avg (2024)'], (it) =>
      LEAGUE_SHEET.replace('Entering average', it),
    ),
    ...cases(['Game No. ', '#'], (it) => LEAGUE_SHEET.replaceAll('Game ', it)),
    ...cases(['Bye week', '(bye)', 'No opponent', '-'], (it) => LEAGUE_SHEET.replaceAll('BYE', it)),
    ...cases(
      ['Scratch', 'Total w/ Hdcp', 'Total pins', 'Points won', 'Week 1 total', 'Team', 'Gutters total'],
      withRow,
    ),
    ['a mark on a substitute', LEAGUE_SHEET.replace('Ann Lee,150,139', 'Ann Lee (sub),150,139')],
    [
      'pairs of lanes',
      LEAGUE_SHEET.replace('Lane,Team,Opponent', 'Lanes,Team,Note').replace(/(-\d\d),[12],/g, '$1,1-2,'),
    ],
    ['the days bowled as its only dates', LEAGUE_SHEET.replace('Date', 'Bowled on')],
  ])('%s', (_, text) => expect(figuresOf(booksOf(text))).toEqual(clean))
})

test("an average after the games is the night's own, and sets no handicap", () => {
  const { season } = booksOf('Week,Team,Opponent,Bowler,G1,G2,Avg\n1,Splits,BYE,Ann,150,170,160')
  expect(season.bowlers).toEqual([{ id: 1, name: 'Ann', team: 1 }])
})

test("names that only look like a sheet's words are bowlers", () => {
  const names = ['Sub', 'Sub 2', 'Won', 'Pins', 'Total Tom', '17', 'Scratch [#4]']
  const sheet = read(`Bowler,Score\n${names.map((name) => `${name},150`).join('\n')}`)
  expect(totalsOf(sheet)).toEqual(names.map((name) => [name, 150]))
})

test('one bowler\'s own sheet keeps the games of a league called "Handicap"', () => {
  const sheet = read('League,G1,G2\nHandicap,150,160\nScratch,170,180\nTotal,320,340', { bowler: 'Ann' })
  expect(totalsOf(sheet)).toEqual([
    ['Ann', 150, 160],
    ['Ann', 170, 180],
  ])
})

test('a substitute takes the place of the row above, in a team that is short too', () => {
  const rows = ['Ann,150,,', 'Bo,150,,', 'Sub,,150,150', 'Cy,150,150,150'].map((row) => `1,Splits,BYE,${row}`)
  for (const teamSize of [3, 4]) {
    const { season } = booksOf(`Week,Team,Opponent,Bowler,G1,G2,G3\n${rows.join('\n')}`, { teamSize })
    expect(season.scores.map(({ position }) => position)).toEqual([1, 2, 2, 2, 3, 3, 3])
  }
})

test("the day of one pre-bowl is not taken for its week's date", () => {
  const rows = ['1,100,', '2,200,', '3,150,2025-09-01', '4,150,2025-08-01'].map((row) => `Splits,BYE,Ann,${row}`)
  const books = booksOf(`Team,Opponent,Bowler,Week,G1,Bowled on\n${rows.join('\n')}`)
  expect(books.season.weeks.map(({ date }) => date)).toEqual([null, null, null, null])
  expect(books.notes).toEqual([expect.stringContaining('Row 4: Week 3 has no date')])
})

test('a week dated before the one that it follows, and a game column that nobody has, are pointed out', () => {
  expect(booksOf(LEAGUE_SHEET.replaceAll('2025-09-16', '2024-09-16')).notes).toEqual([
    'Week 2 (2024-09-16) is not after week 1 (2025-09-09). Averages follow the dates.',
  ])
  expect(booksOf(LEAGUE_SHEET.replace('Game 3', 'Game 3,Game 4')).notes).toEqual([
    expect.stringContaining('Nobody has a game 4, so no series is decided'),
  ])
})

test("a rules file finds the sheet's bowlers by the reader's own rule for names", () => {
  const { season } = booksOf(LEAGUE_SHEET, { bowlers: [{ name: 'zoë o’ neil', enteringAverage: 99 }] })
  expect(season.bowlers.filter(({ enteringAverage }) => enteringAverage === 99)).toMatchObject([{ name: "Zoë O'Neil" }])
})
