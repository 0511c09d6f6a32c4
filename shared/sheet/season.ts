import { plural } from '../counts.ts'
import { MAX_BOWLERS } from '../lane/limits.ts'
import { MAX_GAMES_PER_NIGHT } from '../league/limits.ts'
import { isBye } from '../league/names.ts'
import { emptySeason } from '../league/roll-over.ts'
import { amend, DEFAULT_RULES, rulesOf } from '../league/rules.ts'
import { applyRulesFile } from '../league/rules-file.ts'
import type { RulesFile } from '../league/rules-file-schema.ts'
import type { Season } from '../league/schemas.ts'
import { groupBy, highestOf } from '../lists.ts'
import { enter, noteLineup, seat, sizeOf } from './lineups.ts'
import { membersOf } from './members.ts'
import { pairingsOf, teamRegister } from './pairings.ts'
import { quoted, remark } from './report.ts'
import type { Sheet, SheetRow } from './row.ts'
import type { Report } from './schemas.ts'
import { fillBlocks, placeInWeeks } from './weeks.ts'

export const gameColumns = ({ columns }: Report): number => columns.filter(({ role }) => role === 'game').length

/** A season under a rules file. A fault in the file is one more problem of the report. */
export function underRules(season: Season, file: RulesFile, report: Report): Season {
  const ruled = applyRulesFile(season, file)
  if (!ruled.ok) remark(report.problems, null, null, `${ruled.error}.`)
  return ruled.ok ? ruled.value : season
}

function checkRows(rows: SheetRow[], report: Report): void {
  if (!rows.some(({ lane, opponent }) => lane || opponent)) {
    const message =
      "A sheet with teams needs an Opponent or a Lane column. For bowlers' history alone, pass the team column over."
    remark(report.problems, null, null, message)
  }
  for (const { row, team, games } of rows) {
    if (team === '' && games.some(({ kind }) => kind !== 'substitute' && kind !== 'pacer')) {
      remark(report.problems, row, null, 'The row has no team. If it counts for none, give it the Kind "substitute".')
    }
    if (games.some(({ number }) => (number ?? 0) > MAX_GAMES_PER_NIGHT)) {
      remark(report.problems, row, null, `A league night has at most ${MAX_GAMES_PER_NIGHT} games.`)
    }
  }
}

/** The season that a sheet with teams describes, its names still tagged. What does not fit together is added to its report. */
export function leagueSeason({ rows: allRows, report }: Sheet, file: RulesFile = {}): Season | null {
  fillBlocks(allRows, report)
  const rows = allRows.filter(({ team }) => !isBye(team))
  checkRows(rows, report)
  const weeks = placeInWeeks(rows, report)
  if (report.problems.count > 0) return null

  const teams = teamRegister()
  const withRows = new Set(rows.filter(({ team }) => team).map(({ team }) => teams.named(team)))
  const { members, ofRow } = membersOf(rows, (name) => teams.named(name).id, report)
  const byWeek = [...groupBy(rows, ({ week }) => week ?? 0)].sort(([a], [b]) => a - b)
  const matches = byWeek
    .flatMap(([week, own]) =>
      pairingsOf(
        week,
        own.filter(({ team }) => team),
        teams,
        report,
      ),
    )
    .map((match, index) => ({ id: index + 1, ...match }))
  for (const { name } of teams.all().filter((team) => !withRows.has(team))) {
    remark(
      report.notes,
      null,
      null,
      `${quoted(name)} is named as an opponent but has no rows, so its matches award nothing yet.`,
    )
  }

  const lineups = byWeek.flatMap(([week, own]) =>
    [...groupBy(own, ({ team }) => (team ? teams.named(team).id : null))].map(([team, lineup]) => ({
      week,
      entered: enter(lineup, week, team, ofRow, report),
    })),
  )
  const scores = lineups.flatMap(({ entered }) => entered.map(({ score }) => score))
  const teamSize = highestOf(lineups.map(({ entered }) => sizeOf(entered))) || 1
  const lastGame = highestOf(scores.map(({ game }) => game)) ?? 1
  if (teamSize > MAX_BOWLERS) remark(report.problems, null, null, `A team has at most ${MAX_BOWLERS} scores in a game.`)
  const gamesPerNight = Math.max(gameColumns(report), lastGame)
  if (gamesPerNight > MAX_GAMES_PER_NIGHT)
    remark(report.problems, null, null, `A league night has at most ${MAX_GAMES_PER_NIGHT} games.`)
  if (report.problems.count > 0) return null

  if (lastGame < (file.gamesPerNight ?? gamesPerNight)) {
    const advice = `If a night has ${plural(lastGame, 'game')}, take the column out or set gamesPerNight.`
    remark(report.notes, null, null, `Nobody has a game ${lastGame + 1}, so no series is decided. ${advice}`)
  }

  const rules = amend(DEFAULT_RULES, { teamSize, gamesPerNight })
  const facts = { ...emptySeason(rules), teams: teams.all(), bowlers: members, weeks, matches, scores }
  const season = underRules(facts, file, report)
  for (const { week, entered } of lineups) {
    const { teamSize, gamesPerNight } = rulesOf(season, week)
    seat(entered, teamSize, report)
    noteLineup(entered, teamSize, report)
    const extra = entered.find(({ score }) => score.game > gamesPerNight)
    if (extra)
      remark(
        report.notes,
        extra.row.row,
        null,
        `The rules count ${plural(gamesPerNight, 'game')} a night, and no more.`,
      )
  }
  return report.problems.count > 0 ? null : season
}
