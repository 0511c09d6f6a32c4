import { pairOf } from '../lane/rotation.ts'
import { isBye, spellingKey } from '../league/names.ts'
import type { Fixture, Team } from '../league/schemas.ts'
import { groupBy } from '../lists.ts'
import { quoted, remark } from './report.ts'
import type { SheetRow } from './row.ts'
import type { Report } from './schemas.ts'

/** A sheet's teams by name. One that is named only as an opponent has still to bowl. */
export function teamRegister() {
  const byKey = new Map<string, Team>()
  const bySpelling = new Map<string, Team>()
  function named(name: string): Team {
    const team = bySpelling.get(name) ?? byKey.get(spellingKey(name)) ?? { id: byKey.size + 1, name }
    if (!bySpelling.has(name)) byKey.set(spellingKey(name), team)
    bySpelling.set(name, team)
    return team
  }
  return { named, all: () => [...byKey.values()] }
}

type Teams = ReturnType<typeof teamRegister>

interface Outing {
  team: Team
  row: number
  lane: number | null
  /** Null for a bye; left out if the rows do not say. */
  opponent?: Team | null
}

const oddLaneOf = (lane: number | null) => lane && pairOf(lane)[0]

const nameOf = (team: Team | null | undefined) => (team ? quoted(team.name) : 'a bye')

function outingOf(team: Team, rows: SheetRow[], teams: Teams, report: Report): Outing {
  const onTheNight = rows.filter(({ lane, bowledOn }) => lane && !bowledOn)
  const lane = (onTheNight[0] ?? rows.find((row) => row.lane))?.lane ?? null
  const outing: Outing = { team, row: rows[0]?.row ?? 0, lane }
  for (const { row, opponent: name, week } of rows.filter(({ opponent }) => opponent)) {
    const opponent = isBye(name) ? null : teams.named(name)
    if (opponent === team) remark(report.problems, row, null, `${nameOf(team)} cannot bowl against itself.`)
    else if (outing.opponent === undefined) outing.opponent = opponent
    else if (outing.opponent !== opponent) {
      const both = `${nameOf(outing.opponent)} and ${nameOf(opponent)}`
      remark(report.problems, row, null, `${nameOf(team)} has two opponents in week ${week}: ${both}.`)
    }
  }
  const astray = onTheNight.find((row) => oddLaneOf(row.lane) !== oddLaneOf(lane))
  if (astray && outing.opponent === undefined) {
    remark(
      report.problems,
      astray.row,
      null,
      `${nameOf(team)} is on lanes ${lane} and ${astray.lane}, which are no pair.`,
    )
  }
  return outing
}

/** One week's matches: by the opponents named, and for the other teams by their pairs of lanes. */
export function pairingsOf(week: number, rows: SheetRow[], teams: Teams, report: Report): Omit<Fixture, 'id'>[] {
  const byTeam = groupBy(rows, ({ team }) => teams.named(team))
  const outings = [...byTeam].map(([team, own]) => outingOf(team, own, teams, report))
  const rivals = new Map<Team, Team | null>()
  const matches: Omit<Fixture, 'id'>[] = []
  function meet({ team, lane }: Outing, opponent: Team | null) {
    rivals.set(team, opponent)
    if (opponent) rivals.set(opponent, team)
    matches.push({ week, lane, teams: [team.id, opponent?.id ?? null] })
  }
  for (const outing of outings) {
    const { team, opponent, row } = outing
    if (opponent === undefined || rivals.get(team) === opponent) continue
    const taken = [team, opponent].find((side) => side && rivals.has(side))
    if (!taken) meet(outing, opponent)
    else {
      const clash = `another row gives ${nameOf(taken)} ${rivals.get(taken) ? 'the opponent ' : ''}${nameOf(rivals.get(taken))}`
      remark(report.problems, row, null, `In week ${week} ${nameOf(team)} has ${nameOf(opponent)}, but ${clash}.`)
    }
  }
  const unpaired = outings.filter(({ team, opponent }) => opponent === undefined && !rivals.has(team))
  for (const [pair, onPair] of groupBy(unpaired, ({ lane }) => oddLaneOf(lane))) {
    const [first, second, third] = onPair.sort((a, b) => (a.lane ?? 0) - (b.lane ?? 0))
    if (!pair) {
      for (const { team, row } of onPair)
        remark(report.problems, row, null, `${nameOf(team)} has no opponent and no lane in week ${week}.`)
    } else if (third) {
      remark(
        report.problems,
        third.row,
        null,
        `Lanes ${pairOf(pair).join(' and ')} have more than two teams in week ${week}.`,
      )
    } else if (first) meet(first, second?.team ?? null)
  }
  return matches
}
