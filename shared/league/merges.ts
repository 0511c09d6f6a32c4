import { groupBy, highestOf, sumOf } from '../lists.ts'
import type { KeptLeague } from './edits/league.ts'
import type { LeagueScore, Member } from './schemas.ts'

/** By the id that was entered: who that is today. */
type Known = Map<number, { id: number; name: string }>

export function bowlersNamedIn({ facts, onLanes }: KeptLeague): number[] {
  const ids = new Set(facts.bowlers.map(({ id }) => id))
  for (const { bowler } of [...facts.scores, ...onLanes]) if (bowler !== null) ids.add(bowler)
  for (const ruling of facts.rulings) if (ruling.type === 'average') ids.add(ruling.bowler)
  return [...ids]
}

/** Two records of one person. A place on a team comes before one as a substitute, and carried figures add up. */
function asOne(records: Member[]): Member[] {
  const [first, ...others] = records.toSorted((a, b) => Number(a.team === null) - Number(b.team === null))
  if (!first || others.length === 0) return records
  const member: Member = Object.assign({}, ...others, first)
  const carried = records.flatMap((record) => record.carried ?? [])
  if (carried.length < 2) return [member]
  const highGame = highestOf(carried.flatMap((it) => it.highGame ?? []))
  const highSeries = highestOf(carried.flatMap((it) => it.highSeries ?? []))
  const tally = { pins: sumOf(carried, (it) => it.pins), games: sumOf(carried, (it) => it.games) }
  return [{ ...member, carried: { ...tally, ...(highGame && { highGame }), ...(highSeries && { highSeries }) } }]
}

/** A league with every bowler under today's id and name. */
export function followMerges<League extends KeptLeague>(league: League, known: Known): League {
  const { facts, onLanes } = league
  const idOf = (id: number) => known.get(id)?.id ?? id
  const follow = (score: LeagueScore) =>
    score.bowler === null || idOf(score.bowler) === score.bowler ? score : { ...score, bowler: idOf(score.bowler) }
  const members = facts.bowlers.map((member) => ({
    ...member,
    id: idOf(member.id),
    name: known.get(member.id)?.name ?? '',
  }))
  const records = groupBy(members, ({ id }) => id)
  const bowlers = members.flatMap((member) => {
    const same = records.get(member.id) ?? []
    return member === (same.find(({ team }) => team !== null) ?? same[0]) ? asOne(same) : []
  })
  const rulings = facts.rulings.map((it) => (it.type === 'average' ? { ...it, bowler: idOf(it.bowler) } : it))
  return {
    ...league,
    facts: { ...facts, bowlers, rulings, scores: facts.scores.map(follow) },
    onLanes: onLanes.map(follow),
    names: new Map([...known.values()].map(({ id, name }) => [id, name])),
  }
}
