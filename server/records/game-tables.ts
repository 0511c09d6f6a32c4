import Papa from 'papaparse'
import { unpackFrames } from '../../shared/lane/summary.ts'
import { averageOf } from '../../shared/league/handicap.ts'
import { makeGame } from '../../shared/notation/make.ts'
import { tagged } from '../../shared/sheet/names.ts'
import { dayCell, distinctNames, type OutCell } from '../../shared/sheet/season-rows.ts'
import { alleyOf } from '../alley/house.ts'
import { bowlersOnFile } from '../store/bowlers/directory.ts'
import type { Db } from '../store/connection.ts'
import { storedGames } from '../store/history/games.ts'
import type { GameFilter, StoredGame } from '../store/history/sources.ts'
import { listLeagueRows } from '../store/leagues/heads.ts'
import { bowlersById } from '../store/names.ts'

const GAMES_A_PAGE = 2000

/** Each game that somebody bowled, once, newest first. */
async function* gamePages(db: Db, { bowler: asked, from, to, league }: GameFilter): AsyncIterable<StoredGame[]> {
  const calendar = await alleyOf(db)
  const bowler = asked && ((await bowlersById(db, [asked])).get(asked)?.id ?? asked)
  let after: string | undefined
  do {
    const { games, next } = await storedGames(db, { bowler, from, to, league, after, limit: GAMES_A_PAGE }, calendar)
    yield games.filter(({ twin, kind }) => !twin && kind !== 'absent' && kind !== 'vacant')
    after = next ?? undefined
  } while (after)
}

/** Walk-ins of one name are seldom one person, so each has a tag. */
async function* namedPages(db: Db, filter: GameFilter): AsyncIterable<(StoredGame & { name: string })[]> {
  const onFile = new Map(distinctNames(await bowlersOnFile(db)).map(({ id, name }) => [id, name]))
  for await (const games of gamePages(db, filter)) {
    const others = await bowlersById(
      db,
      games.flatMap(({ bowler }) => (bowler && !onFile.has(bowler) ? bowler : [])),
    )
    const nameOf = (id: number) => onFile.get(id) ?? tagged(others.get(id)?.name ?? '', id)
    yield games.map((game) => Object.assign(game, { name: game.bowler ? nameOf(game.bowler) : 'Baker team' }))
  }
}

const notationOf = ({ balls, format }: StoredGame) =>
  balls && makeGame(unpackFrames(balls), 'frames', format ? JSON.parse(format) : undefined)

/** A word that the reader knows, and that keeps the game out of averages there too. */
function kindOf({ counts, status, kind, style, noTap, bumpers }: StoredGame): string {
  if (counts) return ''
  if (status !== 'finished') return 'unfinished'
  if (kind !== 'bowled') return kind
  if (style !== 'standard') return style
  return noTap ? `${noTap} no-tap` : bumpers ? 'bumpers' : 'special'
}

export async function* gameRows(db: Db, filter: GameFilter): AsyncIterable<OutCell[][]> {
  const leagues = new Map((await listLeagueRows(db)).map(({ id, name }) => [id, name]))
  const leagueOf = ({ source, title, league }: StoredGame) =>
    source === 'import' ? title : (leagues.get(league ?? 0) ?? '')
  yield [['Date', 'Lane', 'League', 'Bowler', 'Game', 'Score', 'Kind', 'Balls']]
  for await (const games of namedPages(db, filter)) {
    yield games.map((game) => [
      dayCell(game.date),
      game.lane,
      leagueOf(game),
      game.name,
      game.game,
      game.total,
      kindOf(game),
      notationOf(game),
    ])
  }
}

/** A line cannot say what kind of game it is, so these are the ordinary ones. */
export async function* gameLines(db: Db, filter: GameFilter): AsyncIterable<string> {
  for await (const games of namedPages(db, filter)) {
    const lines = games.flatMap((game) => (game.counts && game.balls ? [[game.name, game.date, notationOf(game)]] : []))
    if (lines.length > 0) yield `${Papa.unparse(lines, { delimiter: '\t', newline: '\n' })}\n`
  }
}

export async function averageRows(db: Db, span: GameFilter): Promise<OutCell[][]> {
  const bowlers = (await bowlersOnFile(db)).sort((a, b) => a.name.localeCompare(b.name))
  const tallies = new Map(bowlers.map(({ id, name }) => [id, { name, games: 0, pins: 0, high: 0, last: '' }]))
  for await (const games of gamePages(db, span)) {
    for (const { bowler, counts, total, date } of games) {
      const tally = tallies.get(bowler ?? 0)
      if (!tally || !counts) continue
      tally.games++
      tally.pins += total
      tally.high = Math.max(tally.high, total)
      tally.last ||= date ?? ''
    }
  }
  const rows = [...tallies.values()]
    .filter(({ games }) => games > 0)
    .map(({ name, games, pins, high, last }) => [name, games, pins, averageOf(pins, games), high, dayCell(last)])
  return [['Bowler', 'Games', 'Pins', 'Average', 'High game', 'Last bowled'], ...rows]
}
