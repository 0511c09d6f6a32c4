import type { LeagueScore, Season } from '../league/schemas.ts'

export const scoreWithBowlerId = <Score extends LeagueScore>(score: Score, idOf: (id: number) => number): Score => ({
  ...score,
  bowler: score.bowler && idOf(score.bowler),
})

/** A season with other ids for its bowlers. Two that get one id are one member, as the first of them was listed. */
export function withBowlerIds<Facts extends Season>(season: Facts, idOf: (id: number) => number): Facts {
  const members = new Map<number, Season['bowlers'][number]>()
  for (const member of season.bowlers) {
    const id = idOf(member.id)
    members.set(id, { ...member, ...members.get(id), id })
  }
  return {
    ...season,
    bowlers: [...members.values()],
    scores: season.scores.map((score) => scoreWithBowlerId(score, idOf)),
    rulings: season.rulings.map((ruling) =>
      ruling.type === 'average' ? { ...ruling, bowler: idOf(ruling.bowler) } : ruling,
    ),
  }
}
