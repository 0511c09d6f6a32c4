import { isBowling, latestWeek, openBooks, weekAfter } from './books.ts'
import { byPosition } from './schedule.ts'
import type { Fixture, Season } from './schemas.ts'
import { standingsFrom } from './standings.ts'

export const isUnpaired = ({ teams }: Fixture): boolean => teams.every((team) => team === null)

/** A week's matches that have no teams yet, paired by the standings after the week before. */
export function pairWeek(season: Season, week: number): Fixture[] {
  const ofWeek = season.matches.filter((match) => match.week === week)
  const open = ofWeek.filter(isUnpaired).sort((a, b) => (a.lane ?? 0) - (b.lane ?? 0))
  if (open.length === 0) return season.matches
  const books = openBooks(season)
  const placed = new Set(ofWeek.flatMap((match) => match.teams))
  const order = standingsFrom(books, { week: week - 1 }).teams.map(({ id }) => id)
  const pairings = byPosition(order.filter((id) => !placed.has(id) && isBowling(books.teams.get(id), week)))
  return season.matches.flatMap((match) => {
    if (!open.includes(match)) return match
    const teams = pairings[open.indexOf(match)]
    return teams ? { ...match, teams } : []
  })
}

/** Position rounds up to the next night follow the standings until they are frozen. Later ones stay open. */
export function withPositionRounds(season: Season): Season {
  const open = new Set(season.matches.filter(isUnpaired).map(({ week }) => week))
  if (open.size === 0) return season
  const books = openBooks(season)
  const next = weekAfter(books, latestWeek(books))?.number ?? Number.POSITIVE_INFINITY
  const paired = { ...season }
  for (const week of books.weeks.keys()) if (open.has(week) && week <= next) paired.matches = pairWeek(paired, week)
  return paired
}
