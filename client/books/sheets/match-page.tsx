import type { ReactNode } from 'react'
import { Link } from 'wouter'
import type { ReplyOf } from '../../../shared/api/endpoint.ts'
import { getMatch } from '../../../shared/api/league-reports.ts'
import { groupBy } from '../../../shared/lists.ts'
import { Loaded } from '../../ui/loaded.tsx'
import { Scorecard } from '../../ui/scorecard.tsx'
import { useLeague } from '../league-context.ts'
import { useBooks } from '../use-books.ts'
import { MatchRecap, RecapLegend } from './match-recap.tsx'
import { Sheet } from './sheet.tsx'

type Card = ReplyOf<typeof getMatch>['cards'][number]

/** A game from the lanes. One from a file has no party, and so no log to correct. */
export type LaneCard = Card & { party: number }

const isFromLanes = (card: Card): card is LaneCard => card.party !== null

interface MatchPageProps {
  match: number
  /** What a keeper of the books can do with the match, shown beside its name. */
  actions?(week: number): ReactNode
  onFrame?(card: LaneCard, frame: number): void
}

function Cards({ cards, onFrame }: Pick<MatchPageProps, 'onFrame'> & { cards: Card[] }) {
  const { teamName } = useLeague()
  const inOrder = cards.toSorted((a, b) => a.game - b.game || (a.team ?? 0) - (b.team ?? 0))
  return [...groupBy(inOrder, (card) => card.game)].map(([game, ofGame]) => (
    <section key={game} className="stack tight keep-together">
      <h3>Game {game}</h3>
      {[...groupBy(ofGame, (card) => `${card.team} ${card.party}`)].map(([key, lines]) => {
        const team = teamName(lines[0]?.team ?? null)
        const correct = lines.every(isFromLanes) ? onFrame : undefined
        return (
          <div key={key}>
            <bdi className="eyebrow team-of-cards">{team}</bdi>
            <Scorecard
              label={`${team}, game ${game}`}
              corner={team}
              rows={lines.map((card) => ({ card, id: card.line, name: card.name, ...card.score }))}
              note={({ card }) => card.position === null && 'Pacer'}
              onFrame={correct && (({ card }, frame) => isFromLanes(card) && correct(card, frame))}
            />
          </div>
        )
      })}
    </section>
  ))
}

export function MatchPage({ match, actions, onFrame }: MatchPageProps) {
  const record = useBooks(getMatch, { league: useLeague().id, match })
  const week = record.data?.week.number
  return (
    <Sheet title="Match" week={week} controls={week && <Link href={`/recap?week=${week}`}>The week's recap</Link>}>
      <Loaded query={record}>
        {({ result, rules, cards }) => (
          <>
            <MatchRecap match={result} rules={rules}>
              {actions?.(result.week)}
            </MatchRecap>
            <RecapLegend />
            {cards.length === 0 && <p className="muted">No game of this match was scored ball by ball.</p>}
            {cards.some(isFromLanes) && onFrame && <p className="no-print">Choose a frame to correct a ball.</p>}
            <Cards cards={cards} onFrame={onFrame} />
          </>
        )}
      </Loaded>
    </Sheet>
  )
}
