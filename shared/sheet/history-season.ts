import { emptySeason } from '../league/roll-over.ts'
import { amend, DEFAULT_RULES } from '../league/rules.ts'
import type { RulesFile } from '../league/rules-file-schema.ts'
import type { LeagueScore, Season } from '../league/schemas.ts'
import { groupBy, upTo } from '../lists.ts'
import { scoreOf } from './lineups.ts'
import { membersOf } from './members.ts'
import { remark } from './report.ts'
import type { Sheet, SheetRow } from './row.ts'
import { gameColumns, underRules } from './season.ts'
import { placeInWeeks } from './weeks.ts'

/** The games that make a series: those of one row, or with a row per game, those of one day or week. */
function setsOf(rows: SheetRow[], isRowPerNight: boolean) {
  const nightOf = (row: SheetRow) =>
    isRowPerNight || !(row.date || row.week) ? row : `${row.league} ${row.date ?? row.week}`
  return [...groupBy(rows, nightOf).values()].map((night) =>
    night
      .flatMap((row) => row.games.map((game) => ({ row, game })))
      .sort((a, b) => (a.game.number ?? 0) - (b.game.number ?? 0)),
  )
}

/** Bowlers' history as a season with no teams, in which each series of a bowler's has a week to itself. */
export function historySeason({ rows: allRows, report }: Sheet, file: RulesFile = {}, lastWeek?: number): Season {
  if (lastWeek && allRows.some(({ week }) => week === null)) {
    if (allRows.some(({ week, date }) => week || date)) placeInWeeks(allRows, report)
    else remark(report.problems, null, null, 'The file has no weeks or dates to stop at.')
  }
  const rows = allRows.filter(({ week }) => !lastWeek || (week ?? 0) <= lastWeek)
  const { members, ofRow } = membersOf(rows, () => 0, report)
  const gamesPerNight = file.gamesPerNight ?? (gameColumns(report) || DEFAULT_RULES.gamesPerNight)
  const scores: LeagueScore[] = []
  let weeks = 0
  for (const [bowler = null, own] of groupBy(rows, (row) => ofRow.get(row))) {
    let week = 0
    for (const set of setsOf(own, gameColumns(report) > 0)) {
      set.forEach(({ row, game }, index) => {
        if (index % gamesPerNight === 0) week++
        scores.push(scoreOf(row, game, { week, team: null, game: (index % gamesPerNight) + 1, bowler }))
      })
    }
    weeks = Math.max(weeks, week)
  }
  const rules = amend(DEFAULT_RULES, { gamesPerNight })
  const nights = upTo(weeks).map((number) => ({ number, date: null }))
  return underRules({ ...emptySeason(rules), bowlers: members, weeks: nights, scores }, file, report)
}
