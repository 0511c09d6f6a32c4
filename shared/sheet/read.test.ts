import { describe, expect, test } from 'vitest'
import { standings } from '../league/standings.ts'
import { FRAME_NUMBERS } from '../scoring/format.ts'
import { passedOverText } from './report.ts'
import { leagueSeason } from './season.ts'
import { GAME_187, read, said, totalsOf } from './testing/sheets.ts'

const datesOf = (sheet) => sheet.rows.map(({ date }) => date)
const askedOf = (sheet) => sheet.report.questions.map(({ about }) => about)

describe('a table', () => {
  test('has its columns found in any order, and says what was passed over', () => {
    const sheet = read('Tuesday Mixed\n\nG2,NAME,Shoe size,gm 1\n120,Ann,7,110\n\n0,Bo,9,300\n120,Total,,410')
    expect(totalsOf(sheet)).toEqual([
      ['Ann', 110, 120],
      ['Bo', 300, 0],
    ])
    expect(passedOverText(sheet.report)).toEqual([
      '1 title row: 1',
      '2 empty rows: 2, 5',
      '1 total row: 7',
      '1 column: C (Shoe size)',
    ])
  })

  test('has every bad cell named at once', () => {
    const { report } = read(
      'Bowler,Date,Lane,Game 1,Game 2\nAnn,2024-02-30,1,301,150\nBo,2024-03-01,x,X|X,1o0\n,2024-03-01,2,90,90',
    )
    expect(report.problems.listed.map(({ row, column }) => `${row} ${column}`).sort()).toEqual([
      '2 B (Date)',
      '2 D (Game 1)',
      '3 C (Lane)',
      '3 D (Game 1)',
      '3 E (Game 2)',
      '4 A (Bowler)',
    ])
    expect(said(report.problems)).toContainEqual(
      expect.stringContaining('Row 2, column D (Game 1): "301" is not a score'),
    )
  })

  test('takes totals, notation, absences, vacancies and empty cells', () => {
    const [{ games }] = read(`Bowler,G1,G2,G3,G4,G5,G6\nAnn,0,${GAME_187},a,A140,,v120`).rows
    expect(games.map(({ number, kind, total }) => `${number} ${kind} ${total}`)).toEqual([
      '1 bowled 0',
      '2 bowled 187',
      '3 absent null',
      '4 absent 140',
      '6 vacancy 120',
    ])
  })

  test('reports a total that disagrees with its own balls, and keeps the total', () => {
    const sheet = read(`Bowler,Score,Balls\nAnn,178,${GAME_187}`)
    expect(said(sheet.report.notes)).toEqual([
      'Row 2, column B (Score): The balls come to 187, not 178. The total is kept, without the balls.',
    ])
    expect(sheet.rows[0].games).toEqual([{ number: null, kind: 'bowled', total: 178, balls: null }])
  })

  test.each([
    ['9,0,0', 267],
    ['0,10,0', 260],
    ['X,0,0', 270],
    ['9,/,-', 269],
  ])('with a cell for each ball takes zeros for balls never bowled, in a tenth of %s', (tenth, total) => {
    const titles = FRAME_NUMBERS.map((frame) => `f${frame}_b1,f${frame}_b2`)
    const sheet = read(`Bowler,${titles},f10_b3\nAnn,${'10,0,'.repeat(9)}${tenth}`)
    expect(totalsOf(sheet)).toEqual([['Ann', total]])
  })

  test('marks a substitute or a vacancy in its own row alone', () => {
    const { rows } = read('Bowler,G1\nAnn,150\nBo (sub),150\nVacant,150\nCy,150')
    expect(rows.map(({ games }) => games[0].kind)).toEqual(['bowled', 'substitute', 'vacancy', 'bowled'])
  })

  test('can have its columns reassigned', () => {
    const text = 'Wer,Punkte\nAnn,150'
    expect(said(read(text).report.problems)).toEqual([expect.stringContaining('No column of scores')])
    const columns = [
      { column: 'A', role: 'bowler' },
      { column: 'punkte', role: 'score' },
    ]
    expect(totalsOf(read(text, { columns }))).toEqual([['Ann', 150]])
  })
})

describe('what a file leaves open is asked once', () => {
  test('the order of day and month, unless one date settles it', () => {
    const text = 'Bowler,Date,Score\nAnn,3/4/24,150\nAnn,5/6/24,160'
    expect(askedOf(read(text))).toEqual(['dates'])
    expect(datesOf(read(text, { dates: 'dmy' }))).toEqual(['2024-04-03', '2024-06-05'])
    const settled = read(`${text}\nAnn,5/13/24,170`)
    expect([askedOf(settled), datesOf(settled)]).toEqual([[], ['2024-03-04', '2024-05-06', '2024-05-13']])
  })

  test('whose the scores are', () => {
    expect(askedOf(read('Game 1,Game 2\n150,160\n170,180'))).toEqual(['bowler'])
    expect(totalsOf(read('Game 1,Game 2\n150,160', { bowler: 'Ann' }))).toEqual([['Ann', 150, 160]])
  })

  test('the notation', () => {
    const text = `Ann 10${'|9-'.repeat(9)}`
    expect(askedOf(read(text))).toEqual(['notation'])
    expect(['balls', 'frames'].map((notation) => totalsOf(read(text, { notation }))[0][1])).toEqual([100, 82])
  })
})

test.each(['2024-03-15', '15 Mar 2024', 'March 15th 2024', '15.03.2024', 'Fri 3/15/24 7:30 PM', '20240315', '45366'])(
  'the date %s is read',
  (date) => expect(datesOf(read(`Bowler,Date,Score\nAnn,${date},150`))).toEqual(['2024-03-15']),
)

test('a text file has a game a line, perhaps after a name and a date', () => {
  const sheet = read(`Ann Lee 2024-03-15 ${GAME_187}\nMalcolm X: ${'X '.repeat(12)}\nFFF${',9,0'.repeat(10)}`)
  expect(totalsOf(sheet)).toEqual([
    ['Ann Lee', 187],
    ['Malcolm X', 300],
    ['FFF', 90],
  ])
  expect(datesOf(sheet)).toEqual(['2024-03-15', null, null])
})

describe('a sheet with teams', () => {
  const pointsOf = (season) =>
    standings(season).teams.map(({ team, won, lost, unearned }) => [team, won, lost, unearned])
  const SCRATCH = { handicap: { percent: 0 } }

  test('is paired by lanes, with a bye where nobody is on the other lane', () => {
    const sheet = read(
      'Wk,Lane,Team,Name,Ent Avg,G1,G2\n1,1,A,Ann,150,200,100\n1,2,B,Bo,150,150,120\n1,3,C,Cy,150,140,139',
    )
    expect(pointsOf(leagueSeason(sheet, SCRATCH))).toEqual([
      ['A', 2, 1, 0],
      ['C', 1, 0, 2],
      ['B', 1, 2, 0],
    ])
  })

  test('says where a team bowled one short', () => {
    const sheet = read('Week,Team,Opponent,Bowler,G1\n1,A,B,Ann,150\n1,A,B,Al,150\n1,B,A,Bo,190')
    expect(pointsOf(leagueSeason(sheet, SCRATCH))).toEqual([
      ['B', 2, 0, 0],
      ['A', 0, 2, 0],
    ])
    expect(said(sheet.report.notes)).toEqual([expect.stringContaining('each empty place is a vacancy')])
  })

  test('is refused where its rows contradict each other', () => {
    const sheet = read('Week,Team,Opponent,Bowler,G1\n1,A,B,Ann,150\n1,A,B,Ann,160\n1,B,C,Bo,190')
    expect(leagueSeason(sheet)).toBeNull()
    expect(sheet.report.problems.listed.map(({ row }) => row).sort()).toEqual([3, 4])
  })
})
