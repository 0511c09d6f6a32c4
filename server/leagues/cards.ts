import { replay } from '../../shared/lane/evolve.ts'
import { gamesOf } from '../../shared/lane/game.ts'
import { hasBalls, scoreOf } from '../../shared/lane/line.ts'
import { summarise, unpackFrames } from '../../shared/lane/summary.ts'
import type { Books } from '../../shared/league/books.ts'
import { leagueOfMatch } from '../../shared/league/edits/league.ts'
import type { Fixture } from '../../shared/league/schemas.ts'
import { scoreFrames } from '../../shared/scoring/score.ts'
import type { Db } from '../store/connection.ts'
import { matchParties } from '../store/leagues/on-lanes.ts'
import { partyLogs } from '../store/log.ts'
import { bowlersById } from '../store/names.ts'

async function laneCards(db: Db, league: number, match: number) {
  const ids = (await matchParties(db, league)).filter((party) => party.match === match).map(({ id }) => id)
  const parties = [...(await partyLogs(db, ids)).values()].flatMap((log) => replay(log) ?? [])
  const cards = parties.flatMap((party) =>
    gamesOf(party).flatMap((game) =>
      game.lines.filter(hasBalls).map((line) => ({
        party: party.id,
        team: party.match?.team ?? null,
        game: game.number,
        position: summarise(party, game, line).position,
        line: line.seat.id,
        name: line.seat.name,
        score: scoreOf(line),
      })),
    ),
  )
  const known = await bowlersById(
    db,
    cards.map(({ line }) => line),
  )
  return cards.map((card) => ({ ...card, bowler: known.get(card.line)?.id ?? card.line }))
}

/** A sheet does not say which frames a latecomer missed, so such a game has no card. */
function importedCards({ scores, ledgers }: Books, { week, teams }: Fixture) {
  const own = teams.flatMap((team) => (team === null ? [] : (scores.get(week)?.get(team) ?? [])))
  return own.flatMap(({ team, game, position, kind, bowler, balls, framesMissed }) => {
    if (!balls || bowler === null || framesMissed) return []
    const [name = '', score] = [ledgers.get(bowler)?.member.name, scoreFrames(unpackFrames(balls))]
    return { party: null, team, game, position: kind === 'pacer' ? null : position, bowler, line: bowler, name, score }
  })
}

/** The scorecard of each game of a match whose balls are known, from the lanes or from a file. */
export const cardsOf = async (db: Db, books: Books, fixture: Fixture) => [
  ...(await laneCards(db, leagueOfMatch(fixture.id), fixture.id)),
  ...importedCards(books, fixture),
]
