import { fail, ok, type Result } from '../result.ts'
import { spellingKey } from './names.ts'
import { amend } from './rules.ts'
import type { RulesFile } from './rules-file-schema.ts'
import type { Ruling, Season } from './schemas.ts'

interface Named {
  id: number
  name: string
}

/** A copy of a list that is searched and added to by name. */
function register<Entry extends Named>(known: readonly Entry[], make: (named: Named) => Entry) {
  const entries = known.map((entry) => ({ ...entry }))
  const byName = new Map(entries.map((entry) => [spellingKey(entry.name), entry]))
  let lastId = entries.reduce((last, { id }) => Math.max(last, id), 0)
  const find = (name: string) => byName.get(spellingKey(name))
  function add(name: string): Entry {
    const entry = make({ id: ++lastId, name })
    entries.push(entry)
    byName.set(spellingKey(name), entry)
    return entry
  }
  return { entries, find, findOrAdd: (name: string) => find(name) ?? add(name) }
}

/** A season from a score sheet, under a rules file. Teams and bowlers that only the file lists are added. */
export function applyRulesFile(season: Season, file: RulesFile): Result<Season, string> {
  const { changes = [], splits = [], teams: listedTeams = [], bowlers: listed = [], rulings = [], ...rules } = file
  const teams = register(season.teams, (named) => named)
  const bowlers = register(season.bowlers, (named) => ({ ...named, team: null }))
  for (const { name, ...facts } of listedTeams) Object.assign(teams.findOrAdd(name), facts)
  for (const { name, team, ...facts } of listed) {
    const bowler = Object.assign(bowlers.findOrAdd(name), facts)
    const id = team ? teams.find(team)?.id : null
    if (id === undefined) return fail(`The rules put ${name} on "${team}", but there is no such team`)
    if (team !== undefined) bowler.team = id
  }
  const ruled: Ruling[] = []
  for (const ruling of rulings) {
    const [name, list] = ruling.type === 'points' ? [ruling.team, teams] : [ruling.bowler, bowlers]
    const id = list.find(name)?.id
    if (id === undefined) return fail(`A ruling for week ${ruling.week} names "${name}", who is not in the league`)
    ruled.push(ruling.type === 'points' ? { ...ruling, team: id } : { ...ruling, bowler: id })
  }
  const inOrder = season.weeks.toSorted((a, b) => a.number - b.number)
  const restarts = new Set(splits.map((split) => inOrder.find(({ number }) => number >= split)))
  return ok({
    ...season,
    rules: amend(season.rules, rules),
    ruleChanges: [...season.ruleChanges, ...changes],
    teams: teams.entries,
    bowlers: bowlers.entries,
    weeks: inOrder.map((week) => (restarts.has(week) ? { ...week, restartsPoints: true } : week)),
    rulings: [...season.rulings, ...ruled],
  })
}

/** All of a season that its score sheet does not hold. No two teams, and no two bowlers, may share a name. */
export function makeRulesFile(season: Season): RulesFile {
  const namer = (list: readonly Named[]) => {
    const names = new Map(list.map(({ id, name }) => [id, name]))
    return (id: number) => names.get(id) ?? ''
  }
  const [teamName, bowlerName] = [namer(season.teams), namer(season.bowlers)]
  return {
    ...season.rules,
    changes: season.ruleChanges,
    splits: season.weeks.filter((week) => week.restartsPoints).map((week) => week.number),
    teams: season.teams.map(({ id, ...team }) => team),
    bowlers: season.bowlers.map(({ id, team, ...bowler }) => ({ ...bowler, team: team ? teamName(team) : null })),
    rulings: season.rulings.map((ruling) =>
      ruling.type === 'points'
        ? { ...ruling, team: teamName(ruling.team) }
        : { ...ruling, bowler: bowlerName(ruling.bowler) },
    ),
  }
}
