import { highestOf } from '../../lists.ts'
import type { Recruit } from '../edit-schemas.ts'
import { MAX_MEMBERS, MAX_TEAMS } from '../limits.ts'
import { isBye, spellingKey } from '../names.ts'
import { isUnpaired } from '../position-round.ts'
import type { Fixture, Member } from '../schemas.ts'
import { anyScore, type Edited, type Editors, type KeptLeague, missing, refuse, teamName, withFacts } from './league.ts'

const hasHistory = (league: KeptLeague, bowler: number): boolean =>
  anyScore(league, (score) => score.bowler === bowler) ||
  league.facts.rulings.some((ruling) => ruling.type === 'average' && ruling.bowler === bowler)

/** Puts bowlers on a team in this order. `place` says where they go among the league's other bowlers. */
function enlist(league: KeptLeague, team: number | null, recruits: Recruit[], place: (members: Member[]) => Member[]) {
  if (team !== null && !league.facts.teams.some(({ id }) => id === team)) return missing(`team ${team}`)
  const members = new Map<number, Member>()
  for (const { id = 0, ...facts } of recruits) {
    const name = league.names.get(id)
    if (name === undefined) return refuse(`There is no bowler ${id} on file.`, 'NOT_FOUND')
    if (members.has(id)) return refuse(`${name} is on the roster twice.`)
    members.set(id, { ...facts, id, name, team })
  }
  const bowlers = place([...members.values()])
  if (bowlers.length > MAX_MEMBERS) return refuse(`A league has at most ${MAX_MEMBERS} bowlers.`)
  return withFacts(league, { bowlers })
}

function setRoster(league: KeptLeague, team: number | null, recruits: Recruit[]): Edited {
  const listed = new Set(recruits.map(({ id }) => id))
  const others = league.facts.bowlers.flatMap((bowler) => {
    if (listed.has(bowler.id)) return []
    if (bowler.team !== team) return bowler
    return hasHistory(league, bowler.id) || (team !== null && bowler.carried) ? { ...bowler, team: null } : []
  })
  return enlist(league, team, recruits, (members) => [...others, ...members])
}

/** A new team takes the bye in each week that nobody has begun. */
function takeByes(league: KeptLeague, team: number): Fixture[] {
  const { facts, onLanes } = league
  const taken = new Set([...facts.scores, ...onLanes, ...facts.matches.filter((it) => it.inPlay)].map((it) => it.week))
  return facts.matches.map((match) => {
    const [first, second] = match.teams
    if (taken.has(match.week) || isUnpaired(match) || (first !== null && second !== null)) return match
    taken.add(match.week)
    return { ...match, teams: [first ?? team, second ?? team] }
  })
}

export const rosterEditors: Editors<'team' | 'removeTeam' | 'roster' | 'bowler' | 'removeBowler'> = {
  team(league, { team, bowlers }) {
    const { teams } = league.facts
    const isNew = team.id === undefined
    const id = team.id ?? (highestOf(teams.map((other) => other.id)) ?? 0) + 1
    if (!isNew && !teams.some((other) => other.id === id)) return missing(`team ${id}`)
    if (isNew && teams.length >= MAX_TEAMS) return refuse(`A league has at most ${MAX_TEAMS} teams.`)
    if (teams.some((other) => other.id !== id && spellingKey(other.name) === spellingKey(team.name)))
      return refuse(`There is already a team called ${team.name}.`)
    if (isBye(team.name)) return refuse('A bye needs no team: an odd team out gets one by itself.')
    const edited = withFacts(
      league,
      isNew
        ? { teams: [...teams, { ...team, id }], matches: takeByes(league, id) }
        : { teams: teams.map((other) => (other.id === id ? { ...team, id } : other)) },
    )
    return edited.ok && bowlers ? setRoster(edited.value, id, bowlers) : edited
  },

  removeTeam(league, { team }) {
    const { teams, bowlers, matches, rulings } = league.facts
    if (!teams.some(({ id }) => id === team)) return missing(`team ${team}`)
    const isInPlay = matches.some((match) => match.inPlay && match.teams.includes(team))
    if (isInPlay || anyScore(league, (score) => score.team === team))
      return refuse(`${teamName(league, team)} has bowled, so it cannot be removed. Withdraw it instead.`, 'HAS_SCORES')
    return withFacts(league, {
      teams: teams.filter(({ id }) => id !== team),
      bowlers: bowlers.map((bowler) => (bowler.team === team ? { ...bowler, team: null } : bowler)),
      matches: matches.flatMap((match): Fixture | [] => {
        if (!match.teams.includes(team)) return match
        const other = match.teams.find((id) => id !== team) ?? null
        return other === null ? [] : { ...match, teams: match.teams[0] === team ? [null, other] : [other, null] }
      }),
      rulings: rulings.filter((ruling) => ruling.type !== 'points' || ruling.team !== team),
    })
  },

  roster: (league, { team, bowlers }) => setRoster(league, team, bowlers),

  bowler: (league, { team, bowler }) =>
    enlist(league, team, [bowler], (members) => {
      const { bowlers } = league.facts
      const stays = bowlers.some((other) => other.id === bowler.id && other.team === team)
      if (stays) return bowlers.flatMap((other) => (other.id === bowler.id ? members : other))
      return [...bowlers.filter((other) => other.id !== bowler.id), ...members]
    }),

  removeBowler(league, { bowler }) {
    const { bowlers } = league.facts
    if (hasHistory(league, bowler))
      return refuse(`${league.names.get(bowler)} has scores or a ruling. Make them a substitute instead.`, 'HAS_SCORES')
    if (!bowlers.some(({ id }) => id === bowler)) return missing(`bowler ${bowler}`)
    return withFacts(league, { bowlers: bowlers.filter(({ id }) => id !== bowler) })
  },
}
