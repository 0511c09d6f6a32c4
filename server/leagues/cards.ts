import { replay } from '../../shared/lane/evolve.ts'
import { gamesOf } from '../../shared/lane/game.ts'
import { hasBalls, scoreOf } from '../../shared/lane/line.ts'
import { summarise } from '../../shared/lane/summary.ts'
import type { Db } from '../store/connection.ts'
import { matchParties } from '../store/leagues/on-lanes.ts'
import { partyLogs } from '../store/log.ts'
import { bowlersById } from '../store/names.ts'

/** The scorecard of each game of a match that was bowled on the lanes. */
export async function cardsOf(db: Db, league: number, match: number) {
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
