import type { Night } from '../../shared/api/night.ts'
import { openBooks, resultOf } from '../../shared/league/books.ts'
import { seasonOf } from '../../shared/league/edits/league.ts'
import { handicapFor } from '../../shared/league/handicap.ts'
import { averageFor, type MatchNight, matchNight, type TeamNight } from '../../shared/league/live.ts'
import { isUnpaired } from '../../shared/league/position-round.ts'
import type { Average } from '../../shared/league/result-schemas.ts'
import type { Rules } from '../../shared/league/schemas.ts'
import { calendarOf, cardOf, type MatchOnCard, type OnLanes, weekAtHand } from '../../shared/night/card.ts'
import type { MatchTitles } from '../../shared/night/points.ts'
import { daysAsTheyWere } from '../alley/house.ts'
import { notFound } from '../refused.ts'
import type { Db } from '../store/connection.ts'
import { job } from '../store/job.ts'
import { listLeagueRows } from '../store/leagues/heads.ts'
import { loadLeague } from '../store/leagues/load.ts'
import { closedMatchParties } from '../store/match-parties.ts'
import { bowlersById } from '../store/names.ts'

/** A night as the books have it, before its matches are given lanes. */
export interface NightInBooks extends Omit<Night, 'matches' | 'pairs'> {
  matches: MatchOnCard[]
  rules: Rules
  averages: Map<number, Average | null>
  /** A position round whose pairs still follow the standings. */
  tentative: boolean
}

interface Today {
  today: string
  open: OnLanes[]
}

async function nightOf(db: Db, id: number, asked: number | undefined, { today, open }: Today): Promise<NightInBooks> {
  const league = await loadLeague(db, id)
  const books = openBooks(seasonOf(league))
  if (asked && !books.weeks.has(asked)) throw notFound(`week ${asked} in this league`)
  const week = asked ?? weekAtHand(books, today) ?? 0
  const rules = books.weeks.get(week)?.rules ?? books.season.rules
  const begun = books.season.matches.filter((it) => it.week === week && resultOf(books, it).status === 'provisional')
  const closed = await closedMatchParties(
    db,
    begun.map((match) => match.id),
  )
  const averages = new Map(books.season.bowlers.map(({ id }) => [id, averageFor(books, id, week, today)]))
  return {
    league: id,
    name: league.name,
    closed: league.closed,
    today,
    week: books.season.weeks.find(({ number }) => number === week) ?? null,
    weeks: calendarOf(books),
    matches: cardOf({ books, week, rules, paper: league.facts.scores, open, closed }),
    bowlers: books.season.bowlers.map(({ id, name, team }) => {
      const average = averages.get(id)?.value ?? null
      return { id, name, team, average, handicap: average === null ? null : handicapFor(average, rules.handicap) }
    }),
    vacancy: { average: rules.vacancyScore, handicap: handicapFor(rules.vacancyScore, rules.handicap) },
    rules,
    averages,
    tentative: league.facts.matches.some((match) => match.week === week && isUnpaired(match)),
  }
}

export const readNight = job(import.meta.url, 'readNight', (db, asked: Today & { league: number; week?: number }) =>
  nightOf(db, asked.league, asked.week, asked),
)

export const readNights = job(import.meta.url, 'readNights', async (db, asked: Today & { inPlay: number[] }) => {
  const nights: NightInBooks[] = []
  for (const { id, closed, firstDate, lastDate } of await listLeagueRows(db)) {
    const isInSeason = !closed && firstDate && lastDate && firstDate <= asked.today && asked.today <= lastDate
    const night = isInSeason || asked.inPlay.includes(id) ? await nightOf(db, id, undefined, asked) : undefined
    if (night && (night.week?.date === asked.today || asked.inPlay.includes(id))) nights.push(night)
  }
  return nights
})

/** A party in a match, with everyone that it has seated or could. */
interface TeamOnLanes {
  party: number
  match: number
  openedAt: number
  bowlers: number[]
}

export type MatchesInPlay = Map<number, MatchNight & { titles: MatchTitles }>

export const readMatchesInPlay = job(
  import.meta.url,
  'readMatchesInPlay',
  async (db, asked: { league: number; teams: TeamOnLanes[] }): Promise<MatchesInPlay> => {
    const league = await loadLeague(db, asked.league)
    const books = openBooks(seasonOf(league))
    const titles = { league: league.name, teams: new Map(books.season.teams.map(({ id, name }) => [id, name])) }
    // A lane keeps the ids that it was opened with, whoever has been merged since.
    const known = await bowlersById(
      db,
      asked.teams.flatMap(({ bowlers }) => bowlers),
    )
    const dayOf = await daysAsTheyWere(db)
    function teamNight({ openedAt, bowlers }: TeamOnLanes, week: number): TeamNight {
      const day = dayOf(openedAt)
      return {
        day,
        averages: new Map(bowlers.map((id) => [id, averageFor(books, known.get(id)?.id ?? id, week, day)])),
      }
    }
    const matches: MatchesInPlay = new Map()
    for (const fixture of books.season.matches) {
      const teams = asked.teams.filter(({ match }) => match === fixture.id)
      if (teams.length === 0) continue
      const parties = new Map(teams.map((team) => [team.party, teamNight(team, fixture.week)]))
      matches.set(fixture.id, { ...matchNight(books, fixture, league.facts.scores), parties, titles })
    }
    return matches
  },
)
