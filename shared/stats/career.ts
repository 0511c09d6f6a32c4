import { averageOf } from '../league/handicap.ts'
import { groupBy, sumOf } from '../lists.ts'
import { awardsOf } from './awards.ts'
import { type Bowled, highOf, seasonOf, seriesIn } from './bowled.ts'
import { ratesOf } from './rates.ts'
import { awardKindSchema, type Career, type Group } from './schemas.ts'

const AWARDS_SHOWN = 100
const MOST_DAYS_CHARTED = 120

export interface CareerFilter {
  league?: number | undefined
  season?: number | undefined
  lane?: number | undefined
}

/** Of equal scores, the one bowled first. */
const best = <Item>(items: readonly Item[], scoreOf: (item: Item) => number): Item | null =>
  items.reduce<Item | null>((top, item) => (top && scoreOf(top) >= scoreOf(item) ? top : item), null)

const totalOf = ({ total }: Bowled) => total

function figuresOf(games: readonly Bowled[]) {
  const [pins, top] = [sumOf(games, totalOf), best(games, totalOf)]
  return {
    games: games.length,
    pins,
    average: games.length > 0 ? averageOf(pins, games.length) : null,
    highGame: top && highOf(top, top.total),
  }
}

const groupsOf = (games: readonly Bowled[], keyOf: (game: Bowled) => number | null): Group[] =>
  [...groupBy(games, keyOf)]
    .flatMap(([key, group]) => (key === null ? [] : [{ key, ...figuresOf(group) }]))
    .sort((a, b) => a.key - b.key)

function trendOf(games: readonly Bowled[]): Career['trend'] {
  const days = groupBy(games, ({ date }) => date)
  const by = days.size > MOST_DAYS_CHARTED ? 'month' : 'day'
  const periods = by === 'day' ? days : groupBy(games, ({ date }) => date && `${date.slice(0, 7)}-01`)
  const soFar = { games: 0, pins: 0 }
  const points = [...periods].flatMap(([date, group]) => {
    const { games, pins, average } = figuresOf(group)
    soFar.games += games
    soFar.pins += pins
    return date ? [{ date, games, average: average ?? 0, running: averageOf(soFar.pins, soFar.games) }] : []
  })
  return { by, points }
}

/** A bowler's numbers from all their games, oldest first. A filter chooses games, and changes no award's worth. */
export function careerOf(all: readonly Bowled[], { league, season, lane }: CareerFilter = {}): Career {
  const isChosen = (game: Bowled) =>
    (league === undefined || game.league === league) &&
    (season === undefined || seasonOf(game.date) === season) &&
    (lane === undefined || game.lane === lane)
  const games = all.filter(isChosen)
  const earned = awardsOf(all)
  const awards = games.toReversed().flatMap((game) => earned.get(game) ?? [])
  const kinds = groupBy(awards, ({ kind }) => kind)
  const series = best(seriesIn(games), ({ score }) => score)
  return {
    ...figuresOf(games),
    highSeries: series && highOf(series.first, series.score),
    rates: ratesOf(games),
    trend: trendOf(games),
    awardCounts: awardKindSchema.options.flatMap((kind) => {
      const count = kinds.get(kind)?.length
      return count ? [{ kind, count }] : []
    }),
    awards: awards.slice(0, AWARDS_SHOWN),
    byLeague: groupsOf(all, (game) => game.league),
    bySeason: groupsOf(all, ({ date }) => seasonOf(date)).reverse(),
    byLane: groupsOf(all, (game) => game.lane),
  }
}
