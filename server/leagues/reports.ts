import type { InputOf, ReplyOf } from '../../shared/api/endpoint.ts'
import type * as Reports from '../../shared/api/league-reports.ts'
import type { League, LeagueSummary } from '../../shared/api/leagues.ts'
import { type Books, cutOffOf, latestWeek, openBooks, resultOf, resultsThrough } from '../../shared/league/books.ts'
import { recordOf } from '../../shared/league/bowler-record.ts'
import { pointsByWeek } from '../../shared/league/bowler-standings.ts'
import { seasonOf } from '../../shared/league/edits/league.ts'
import { highsOf } from '../../shared/league/highs.ts'
import { isUnpaired } from '../../shared/league/position-round.ts'
import { standingsFrom } from '../../shared/league/standings.ts'
import { notFound } from '../refused.ts'
import type { Db } from '../store/connection.ts'
import { job } from '../store/job.ts'
import { type LeagueHead, leagueHead, listLeagueRows } from '../store/leagues/heads.ts'
import { type LoadedLeague, loadLeague } from '../store/leagues/load.ts'
import { cardsOf } from './cards.ts'
import { checkReader, keeps, mayRead, type Reader } from './rights.ts'

export interface Asked<Input> {
  input: Input
  reader: Reader
}

interface Opened {
  db: Db
  league: LoadedLeague
  books: Books
  reader: Reader
}

/** A job that answers from a season's books, as JSON text: the main thread only passes it on. */
const report = <Input extends { league: number; play?: string }, Reply>(
  name: string,
  answer: (opened: Opened, input: Input) => Reply | Promise<Reply>,
) =>
  job(import.meta.url, name, async (db, { input, reader }: Asked<Input>) => {
    checkReader(reader, await leagueHead(db, input.league))
    const league = await loadLeague(db, input.league, { live: input.play === 'live' })
    return JSON.stringify(await answer({ db, league, books: openBooks(seasonOf(league)), reader }, input))
  })

type Declared = typeof Reports

const reportFor = <Name extends keyof Declared>(
  name: Name,
  answer: (
    opened: Opened,
    input: InputOf<Declared[Name]>,
  ) => ReplyOf<Declared[Name]> | Promise<ReplyOf<Declared[Name]>>,
) => report<InputOf<Declared[Name]> & { league: number }, unknown>(name, answer)

function summaryOf(head: LeagueHead, reader: Reader): LeagueSummary {
  const { lineage: _lineage, secretary: _secretary, revision: _revision, ...summary } = head
  return { ...summary, keeps: keeps(reader, head) }
}

function weekIn({ weeks }: Books, number: number) {
  const found = weeks.get(number)
  if (!found) throw notFound(`week ${number} in this season`)
  const { rules, night, ...week } = found
  return { week, rules }
}

export const listLeagues = job(import.meta.url, 'listLeagues', async (db, { reader }: Asked<undefined>) => {
  const heads = (await listLeagueRows(db)).filter((head) => mayRead(reader, head))
  return JSON.stringify({ leagues: heads.map((head) => summaryOf(head, reader)) })
})

export const getLeague = report('getLeague', ({ league: { head, facts }, books, reader }): League => {
  const { scores: _scores, ...season } = books.season
  const open = new Set(facts.matches.filter(isUnpaired).map(({ id }) => id))
  return {
    ...summaryOf(head, reader),
    ...season,
    revision: head.revision,
    hasSecretary: head.secretary !== null,
    latestWeek: latestWeek(books),
    matches: season.matches.map((it) => ({ ...it, status: resultOf(books, it).status, tentative: open.has(it.id) })),
  }
})

export const getStandings = reportFor('getStandings', ({ books }, { week, part, play }) =>
  standingsFrom(books, { week, wholeSeason: part === 'all', asItStands: play === 'live' }),
)

export const getRecap = reportFor('getRecap', ({ books, league }, input) => {
  const { week, rules } = weekIn(books, input.week)
  const paper = new Set(league.facts.scores)
  const ofWeek = (item: { week: number }) => item.week === week.number
  return {
    week,
    rules,
    matches: books.season.matches.filter(ofWeek).map((match) => resultOf(books, match)),
    scores: books.season.scores.filter(ofWeek).map((it) => ({ ...it, source: paper.has(it) ? 'paper' : 'lanes' })),
  }
})

export const getMatch = reportFor('getMatch', async ({ db, books }, { match }) => {
  const fixture = books.season.matches.find(({ id }) => id === match)
  if (!fixture) throw notFound(`match ${match} in this season`)
  const { week, rules } = weekIn(books, fixture.week)
  return { week, rules, result: resultOf(books, fixture), cards: await cardsOf(db, books, fixture) }
})

export const getHighs = reportFor('getHighs', ({ books }, { week, top }) =>
  highsOf(books, week ?? latestWeek(books), top),
)

export const getLeagueBowler = reportFor('getLeagueBowler', ({ books }, { week, bowler }) => {
  const { bowlers, nextRules } = standingsFrom(books, { week })
  const [standing, ledger] = [bowlers.find(({ id }) => id === bowler), books.ledgers.get(bowler)]
  if (!standing || !ledger) throw notFound(`bowler ${bowler} in this season`)
  const points = pointsByWeek(resultsThrough(books, week ?? Number.POSITIVE_INFINITY), bowler)
  return { standing, nextRules, points, nights: recordOf(books, ledger, cutOffOf(books, week ?? latestWeek(books))) }
})
