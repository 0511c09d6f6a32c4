import { spellingKey } from '../league/names.ts'
import type { Member } from '../league/schemas.ts'
import { groupBy } from '../lists.ts'
import { tagged, untagged } from './names.ts'
import { quoted, remark } from './report.ts'
import type { SheetRow } from './row.ts'
import type { Report } from './schemas.ts'
import { commonest } from './weeks.ts'

const isOwnTeam = ({ team, games }: SheetRow) =>
  team !== '' && games.some(({ kind }) => kind !== 'substitute' && kind !== 'pacer')

/** Nobody bowls the same game for two teams at once, so such a name is two people's. */
function twoAtOnce(rows: SheetRow[]): SheetRow | undefined {
  const teamAt = new Map<string, string>()
  return rows.find((row) =>
    row.games.some(({ kind, number }) => {
      if (kind !== 'bowled' || row.team === '') return false
      const [when, team] = [`${row.week} ${row.bowledOn} ${number}`, spellingKey(row.team)]
      const other = teamAt.get(when) ?? team
      teamAt.set(when, team)
      return other !== team
    }),
  )
}

function peopleOf(rows: SheetRow[], report: Report): SheetRow[][] {
  const named = groupBy(
    rows.filter(({ bowler }) => bowler !== ''),
    ({ bowlerKey }) => bowlerKey,
  )
  return [...named.values()].flatMap((own) => {
    const clash = twoAtOnce(own)
    if (!clash) return [own]
    const taken = 'so each team has a bowler of that name. If it is one person, give this row the Kind "substitute"'
    remark(
      report.notes,
      clash.row,
      null,
      `${quoted(clash.bowler)} bowls for two teams in week ${clash.week}, ${taken}.`,
    )
    return [...groupBy(own, ({ team }) => spellingKey(team)).values()]
  })
}

function enteringAverageOf(own: SheetRow[], report: Report): number | undefined {
  const [first, ...later] = own.filter(({ average }) => average !== null).sort((a, b) => (a.week ?? 0) - (b.week ?? 0))
  const other = later.find(({ average }) => average !== first?.average)
  if (first && other) {
    const message = `${quoted(other.bowler)} enters with ${other.average} here, and ${first.average} in row ${first.row}`
    remark(report.notes, other.row, null, `${message}, which is kept.`)
  }
  return first?.average ?? undefined
}

/** A sheet's bowlers, each on the team that they bowled for most, and the bowler of each row. */
export function membersOf(rows: SheetRow[], teamId: (name: string) => number, report: Report) {
  const ofRow = new Map<SheetRow, number>()
  const taken = new Set<string>()
  const members = peopleOf(rows, report).map((own, index): Member => {
    const id = index + 1
    for (const row of own) ofRow.set(row, id)
    const spelled = own[0]?.bowler ?? ''
    const name = taken.has(spellingKey(spelled)) ? tagged(untagged(spelled), id) : spelled
    taken.add(spellingKey(name))
    const team = commonest(own.filter(isOwnTeam).map((row) => teamId(row.team))) ?? null
    const enteringAverage = enteringAverageOf(own, report)
    return { id, name, team, ...(enteringAverage !== undefined && { enteringAverage }) }
  })
  return { members, ofRow }
}
