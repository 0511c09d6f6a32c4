import { shiftDay } from '../../time.ts'
import { openBooks, resultOf } from '../books.ts'
import { emptySeason } from '../roll-over.ts'
import { amend, DEFAULT_RULES } from '../rules.ts'
import { standings } from '../standings.ts'

const dateOf = (week) => shiftDay('2026-09-01', 7 * week)

const KINDS = { a: 'absent', v: 'vacant', s: 'shared', p: 'pacer', '': 'bowled' }

/** 150 bowled, `a` or `a140` absent, `v` vacant, `s150` shared, `p150` a pacer, `90+3` three frames missed, `90?` unfinished. */
function scoreOf(cell) {
  const [, letter, pins, missed, unfinished] = /^([avsp]?)(\d*)(?:\+(\d))?(\??)$/.exec(cell)
  return {
    kind: missed ? 'partial' : KINDS[letter],
    pins: pins ? Number(pins) : null,
    ...(missed && { framesMissed: Number(missed) }),
    ...(unfinished && { unfinished: true }),
  }
}

/** A season written as score sheets. `entering` holds the entering averages by name. */
export function given(rules = {}, entering = {}) {
  const season = emptySeason(amend(DEFAULT_RULES, rules))
  function named(list, name, facts = {}) {
    if (!list.some((it) => it.name === name)) list.push({ id: list.length + 1, name, ...facts })
    return list.find((it) => it.name === name)
  }
  const team = (name) => named(season.teams, name)
  const bowler = (name, on = null) => named(season.bowlers, name, { team: on, enteringAverage: entering[name] })

  const sheets = {
    season,
    team,
    bowler,
    /** Teams meet in the order written. A line is a bowler's games, with `.` for none; `Sub@2` takes place 2. */
    week(number, teams, { bowledOn, ...facts } = {}) {
      if (!season.weeks.some((week) => week.number === number))
        season.weeks.push({ number, date: dateOf(number), ...facts })
      const ids = Object.keys(teams).map((name) => team(name).id)
      for (let at = 0; at < ids.length; at += 2)
        season.matches.push({
          id: season.matches.length + 1,
          week: number,
          lane: at + 1,
          teams: [ids[at], ids[at + 1] ?? null],
        })
      for (const [name, lines] of Object.entries(teams)) sheets.enter(number, name, lines, bowledOn)
      return sheets
    },
    enter(week, teamName, lines, bowledOn?) {
      Object.entries(lines).forEach(([label, games], index) => {
        const [name, place = index + 1] = label.split('@')
        const { id } = team(teamName)
        const line = {
          week,
          team: id,
          position: Number(place),
          bowler: bowler(name, id).id,
          ...(bowledOn && { bowledOn }),
        }
        games.split(' ').forEach((cell, game) => {
          if (cell !== '.') season.scores.push({ ...line, game: game + 1, ...scoreOf(cell) })
        })
      })
      return sheets
    },
    match: (week, name) =>
      resultOf(
        openBooks(season),
        season.matches.find((it) => it.week === week && it.teams.includes(team(name).id)),
      ),
    side: (week, name) => sheets.match(week, name).sides.find((side) => side.team === team(name).id),
    /** Won, lost and unearned. */
    points(week, name) {
      const { won, lost, unearned } = sheets.side(week, name)
      return [won, lost, unearned]
    },
    /** What a place counts in each game of a week. */
    place: (week, name, position = 1) => sheets.side(week, name).games.map(({ places }) => places[position - 1]),
    standings: (options?) => standings(season, options),
    row: (name, options?) => standings(season, options).teams.find((row) => row.team === name),
    figures: (name, options?) => standings(season, options).bowlers.find((row) => row.bowler === name),
    /** As the desk keeps it. */
    kept: () => keptOf(season),
  }
  return sheets
}

export const keptOf = (facts) => ({
  id: 0,
  name: 'Tuesday Mixed',
  seasonName: '2026-27',
  closed: false,
  published: false,
  facts,
  onLanes: [],
  names: new Map(facts.bowlers.map(({ id, name }) => [id, name])),
})
