import { END_OF_SEASON } from './averages.ts'
import { openBooks } from './books.ts'
import { recordOf } from './bowler-record.ts'
import { type Effect, effectSchema } from './result-schemas.ts'
import type { Season } from './schemas.ts'
import { partStart, standingsFrom } from './standings.ts'

type Figure = Pick<Effect, 'about' | 'id' | 'name' | 'week'> & { value: number | null }

/** Every figure that a correction can move, under a key that names it. */
function figuresOf(season: Season): Map<string, Figure> {
  const books = openBooks(season)
  const whole = standingsFrom(books, { wholeSeason: true })
  const current = partStart(books, whole.week) > 1 ? standingsFrom(books) : whole
  const figures = new Map<string, Figure>()
  const add = (about: Effect['about'], id: number, name: string, week: number | null, value: number | null) =>
    figures.set(`${about} ${id} ${week}`, { about, id, name, week, value })
  for (const { id, team, weeks } of whole.teams) for (const { week, won } of weeks) add('points', id, team, week, won)
  for (const { id, team, won, place, scratchPins } of current.teams) {
    add('points', id, team, null, won)
    add('place', id, team, null, place)
    add('pins', id, team, null, scratchPins)
  }
  for (const { id, bowler, average, handicap } of whole.bowlers) {
    add('average', id, bowler, null, average)
    add('handicap', id, bowler, null, handicap)
  }
  for (const [id, ledger] of books.ledgers) {
    for (const night of recordOf(books, ledger, END_OF_SEASON)) {
      add('handicap', id, ledger.member.name, night.week, night.handicap)
    }
  }
  return figures
}

const ORDER = effectSchema.shape.about.options

/** What differs between two versions of a season, points first. Of new figures, only a week's points are listed. */
export function effectsOf(before: Season, after: Season): Effect[] {
  const was = figuresOf(before)
  const effects = [...figuresOf(after)].flatMap(([key, { value, ...figure }]): Effect[] => {
    const old = was.get(key)
    const isNewPoints = !old && figure.about === 'points' && figure.week !== null
    return (old && old.value !== value) || isNewPoints ? [{ ...figure, before: old?.value ?? null, after: value }] : []
  })
  return effects.sort((a, b) => ORDER.indexOf(a.about) - ORDER.indexOf(b.about) || (a.week ?? 0) - (b.week ?? 0))
}
