import type { ReactNode } from 'react'
import { Link } from 'wouter'
import type { ReplyOf } from '../../../shared/api/endpoint.ts'
import { getMatch } from '../../../shared/api/league-reports.ts'
import { groupBy } from '../../../shared/league/grouping.ts'
import { Loaded } from '../../ui/loaded.tsx'
import { Scorecard } from '../../ui/scorecard.tsx'
import { useLeague } from '../league-context.ts'
import { useBooks } from '../use-books.ts'
import { MatchRecap, RecapLegend } from './match-recap.tsx'
import { Sheet } from './sheet.tsx'

export type MatchCard = ReplyOf<typeof getMatch>['cards'][number]

interface MatchPageProps {
  match: number
  /** What a keeper of the books can do with the match, shown beside its name. */
  actions?(week: number): ReactNode
  onFrame?(card: MatchCard, frame: number): void
}

function Cards({ cards, onFrame }: Pick<MatchPageProps, 'onFrame'> & { cards: MatchCard[] }) {
  const { teamName } = useLeague()
  const inOrder = cards.toSorted((a, b) => a.game - b.game || a.party - b.party)
  return [...groupBy(inOrder, (card) => card.game)].map(([game, ofGame]) => (
    <section key={game} className="stack tight keep-together cards">
      <h3>Game {game}</h3>
      {[...groupBy(ofGame, (card) => card.party)].map(([party, lines]) => {
        const team = teamName(lines[0]?.team ?? null)
        return (
          <Scorecard
            key={party}
            label={`${team}, game ${game}`}
            corner={team}
            rows={lines.map((card) => ({ card, id: card.line, name: card.name, ...card.score }))}
            note={({ card }) => card.position === null && 'Pacer'}
            onFrame={onFrame && (({ card }, frame) => onFrame(card, frame))}
          />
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
            {cards.length > 0 && onFrame && <p className="no-print">Choose a frame to correct a ball.</p>}
            <Cards cards={cards} onFrame={onFrame} />
          </>
        )}
      </Loaded>
    </Sheet>
  )
}
