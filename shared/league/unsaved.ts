import { entryOf, openBooks } from './books.ts'
import type { BowlerNight } from './result-schemas.ts'
import type { LeagueScore, Season } from './schemas.ts'
import type { Entry } from './team-game.ts'

/** Whether what a score counts depends on its bowler's average. */
export const restsOnAverage = ({ kind, pins, framesMissed }: Pick<LeagueScore, 'kind' | 'pins' | 'framesMissed'>) =>
  (kind === 'absent' && pins === null) || Boolean(framesMissed)

const scoresOn = (bowler: number, { week, team, date, games }: BowlerNight): LeagueScore[] =>
  games
    .filter(({ counts }) => counts)
    .map(({ game, kind, pins }) => ({ week, team, game, kind, pins, bowler, position: 1, bowledOn: date ?? undefined }))

/**
 * One team's scores for a week, each with the average that the books will give it once they replace the saved ones.
 * `nights` are the seasons so far of those bowlers whose average matters.
 */
export function unsavedEntries(
  season: Omit<Season, 'scores'>,
  nights: ReadonlyMap<number, readonly BowlerNight[]>,
  unsaved: readonly LeagueScore[],
): Entry[] {
  const isReplaced = (night: BowlerNight) =>
    unsaved.some(({ week, team }) => week === night.week && team === night.team)
  const saved = [...nights].flatMap(([bowler, all]) =>
    all.filter((night) => !isReplaced(night)).flatMap((night) => scoresOn(bowler, night)),
  )
  const books = openBooks({ ...season, scores: [...saved, ...unsaved] })
  return unsaved.map((score) => entryOf(books, score))
}
