import { readSheet } from '../read.ts'
import { remarkText } from '../report.ts'

/** Reads text whose cells are separated by commas, with no quoting. */
export function read(text, answers = {}) {
  const rows = text.split('\n').map((line) => line.split(',').map((cell) => cell.trim()))
  return readSheet([{ name: '', rows, separator: ',' }], answers)
}

export const said = (remarks) => remarks.listed.map(remarkText)

export const totalsOf = ({ rows }) => rows.map(({ bowler, games }) => [bowler, ...games.map(({ total }) => total)])

export const GAME_187 = '16|5/|54|3/|5/|X|X|X|6/|X||X5'

/** Three teams over two weeks, with byes, an absentee, a game in notation and names that spreadsheets mangle. */
export const LEAGUE_SHEET = `Week,Date,Lane,Team,Opponent,Bowler,Entering average,Game 1,Game 2,Game 3
1,2025-09-09,1,Splits,Turkeys,Ann Lee,150,162,148,171
1,2025-09-09,1,Splits,Turkeys,José Núñez,170,a,a,${GAME_187}
1,2025-09-09,2,Turkeys,Splits,=1+1,140,133,150,129
1,2025-09-09,2,Turkeys,Splits,Zoë O'Neil,180,201,176,190
1,2025-09-09,3,Gutters,BYE,Eve Ito,120,118,99,131
1,2025-09-09,3,Gutters,BYE,Finn Roy,160,155,149,170
2,2025-09-16,1,Gutters,Splits,Eve Ito,120,140,122,101
2,2025-09-16,1,Gutters,Splits,Finn Roy,160,166,171,143
2,2025-09-16,2,Splits,Gutters,Ann Lee,150,139,158,160
2,2025-09-16,2,Splits,Gutters,José Núñez,170,182,165,210
2,2025-09-16,3,Turkeys,BYE,=1+1,140,151,138,144
2,2025-09-16,3,Turkeys,BYE,Zoë O'Neil,180,169,160,188
`
