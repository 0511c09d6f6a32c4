import { plural } from '../counts.ts'
import { groupBy, highestOf, sumOf } from '../lists.ts'
import { type Ledger, tallyBefore } from './averages.ts'
import { type Books, cutOffOf, resultsThrough } from './books.ts'
import { recordOf } from './bowler-record.ts'
import { averageOf } from './handicap.ts'
import type { BowlerNight, High, HighList, Highs } from './result-schemas.ts'
import { isScratch, rulesOf } from './rules.ts'
import type { ScoreKind } from './schemas.ts'
import { isPresent } from './team-game.ts'
import { byName, isCompleteGame, outingsByTeam } from './team-standings.ts'

type Feat = Pick<High, 'week' | 'scratch' | 'handicap' | 'ineligible'>

/** One bowler's or one team's scores of each kind. */
interface Contestant extends Pick<High, 'id' | 'name' | 'team'>, Record<HighList['what'], Feat[]> {
  division: string | null
  /** Why none of their scores is eligible. */
  barred: string | null
}

const WHY_NOT: Partial<Record<ScoreKind, string>> = {
  partial: 'Frames were missed',
  shared: 'Shared with a substitute',
  pacer: 'Bowled as a pacer',
}

const whyNot = (game: BowlerNight['games'][number]) =>
  game.counts ? null : (WHY_NOT[game.kind] ?? 'The game is not finished')

const plain = (scratch: number | undefined): Feat[] =>
  scratch === undefined ? [] : [{ week: null, scratch, handicap: 0, ineligible: null }]

function bowlerOf(books: Books, ledger: Ledger, cutOff: string, gamesNeeded: number): Contestant {
  const { id, name, team, division, carried } = ledger.member
  const nights = recordOf(books, ledger, cutOff).map((night) => ({ ...night, games: night.games.filter(isPresent) }))
  const featOf = (night: BowlerNight, games: BowlerNight['games']): Feat => ({
    week: night.week,
    scratch: sumOf(games, (game) => game.pins ?? 0),
    handicap: (night.handicap ?? 0) * games.length,
    ineligible: games.map(whyNot).find(Boolean) ?? null,
  })
  const full = nights.filter((night) => night.games.length === books.weeks.get(night.week)?.rules.gamesPerNight)
  const { pins, games } = tallyBefore(ledger, cutOff)
  return {
    id,
    name,
    team: books.teams.get(team ?? 0)?.name ?? null,
    division: division ?? null,
    barred: games < gamesNeeded ? `${plural(games, 'game')} bowled, of the ${gamesNeeded} needed` : null,
    game: [...plain(carried?.highGame), ...nights.flatMap((night) => night.games.map((game) => featOf(night, [game])))],
    series: [...plain(carried?.highSeries), ...full.map((night) => featOf(night, night.games))],
    average: games > 0 ? plain(averageOf(pins, games)) : [],
  }
}

function teamsOf(books: Books, week: number): Contestant[] {
  return [...outingsByTeam(resultsThrough(books, week))].map(([id, outings]) => {
    const featOf = (at: number, { scratch, handicap }: Pick<Feat, 'scratch' | 'handicap'>): Feat => ({
      week: at,
      scratch,
      handicap,
      ineligible: null,
    })
    const full = outings.filter(({ side }) => side.games.every(isCompleteGame))
    return {
      id,
      name: books.teams.get(id)?.name ?? '',
      team: null,
      division: null,
      barred: null,
      game: outings.flatMap(({ match, side }) => side.games.filter(isCompleteGame).map((it) => featOf(match.week, it))),
      series: full.map(({ match, side }) => featOf(match.week, side.series)),
      average: [],
    }
  })
}

/** A contestant's best score that can win, and a better one that cannot, if there is one. The first bowled stands. */
function bestOf(
  { id, name, team, barred, ...feats }: Contestant,
  what: HighList['what'],
  withHandicap: boolean,
): High[] {
  const totalOf = (feat: Feat) => feat.scratch + (withHandicap ? feat.handicap : 0)
  // A high score carried from earlier books comes without its handicap.
  const ranked = feats[what]
    .filter((feat) => !withHandicap || feat.week !== null)
    .sort((a, b) => totalOf(b) - totalOf(a))
  const best = ranked.find((feat) => !feat.ineligible)
  const better = ranked.slice(0, 1).filter((feat) => !best || totalOf(feat) > totalOf(best))
  return better.concat(best ?? []).map((feat) => ({
    ...feat,
    rank: null,
    id,
    name,
    team,
    handicap: totalOf(feat) - feat.scratch,
    total: totalOf(feat),
    ineligible: feat.ineligible ?? barred,
  }))
}

/** The first `top` places with their ties, and among them up to as many scores that are not eligible. */
function topOf(highs: High[], top: number): High[] {
  highs.sort((a, b) => b.total - a.total || byName(a.name, b.name) || a.id - b.id)
  const eligible = highs.filter((high) => !high.ineligible)
  const lowest = eligible[top - 1]?.total ?? Number.NEGATIVE_INFINITY
  const listed = highs.filter((high) => high.total >= lowest)
  const leftOff = new Set(listed.filter((high) => high.ineligible).slice(top))
  const rankOf = (high: High) => (high.ineligible ? null : eligible.findIndex(({ total }) => total === high.total) + 1)
  return listed.filter((high) => !leftOff.has(high)).map((high) => ({ ...high, rank: rankOf(high) }))
}

/** The high lists as of a week. Until the season ends, a prize needs its share of the games so far. */
export function highsOf(books: Books, week: number, top: number): Highs {
  const { season } = books
  const weeks = [...books.weeks.values()].filter(({ number }) => number <= week)
  const carried = highestOf(season.bowlers.map((bowler) => bowler.carried?.games ?? 0)) ?? 0
  const gamesSoFar = carried + sumOf(weeks, ({ rules }) => rules.gamesPerNight)
  const rules = rulesOf(season, week)
  // The share is a fraction such as 2/3, whose product can come out a hair over the whole number.
  const gamesNeeded = Math.ceil(Number((gamesSoFar * rules.prizeMinimum).toFixed(6)))
  const cutOff = cutOffOf(books, week)
  const bowlers = [...books.ledgers.values()].map((ledger) => bowlerOf(books, ledger, cutOff, gamesNeeded))
  const divisions = [...groupBy(bowlers, (bowler) => bowler.division)].sort(([a], [b]) => byName(a ?? '', b ?? ''))
  const bases = [rules, ...weeks.map((it) => it.rules)].every(isScratch) ? [false] : [false, true]
  function listsOf(of: HighList['of'], division: string | null, contestants: Contestant[]): HighList[] {
    const list = (what: HighList['what'], withHandicap: boolean): HighList => {
      const highs = contestants.flatMap((contestant) => bestOf(contestant, what, withHandicap))
      return { of, what, withHandicap, division, entries: topOf(highs, top) }
    }
    const scores = bases.flatMap((withHandicap) => [list('game', withHandicap), list('series', withHandicap)])
    return of === 'bowler' ? [...scores, list('average', false)] : scores
  }
  const lists = divisions.flatMap(([division, members]) => listsOf('bowler', division, members))
  return { week, gamesSoFar, gamesNeeded, lists: [...lists, ...listsOf('team', null, teamsOf(books, week))] }
}
