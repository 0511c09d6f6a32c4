import { useState } from 'react'
import { Link } from 'wouter'
import type { MatchOrder, Night, NightMatch } from '../../../shared/api/night.ts'
import { consolePage, overheadPage } from '../../../shared/lane/pages.ts'
import { pairOf } from '../../../shared/lane/rotation.ts'
import { isDue } from '../../../shared/night/pairs.ts'
import { STATUS_WORDS } from '../../books/wording.ts'
import { Alert } from '../../ui/alert.tsx'
import { pointsText } from '../../ui/points.ts'
import { CloseLanes } from './lane-actions.tsx'
import { LineupDialog } from './lineup-dialog.tsx'
import { Lineups } from './lineups.tsx'
import { MatchInPlay } from './match-in-play.tsx'
import { MoveMatch } from './move-match.tsx'
import { type Draft, laneFor, lineupIn, matchTitle, orderFor, pairTitle } from './orders.ts'

interface MatchCardProps {
  night: Night
  match: NightMatch
  draft: Draft | undefined
  onDraft(draft: Draft): void
  /** Left out while something is being sent. */
  onSend: ((order: MatchOrder) => void) | undefined
  onPoints(): void
}

function Status({ match: { status }, isInPlay }: { match: NightMatch; isInPlay: boolean }) {
  if (status === 'final') return <span className="badge good">Final, in the books</span>
  if (isInPlay) return <span className="badge loud">On the lanes</span>
  return <span className={status === 'scheduled' ? 'badge' : 'badge warn'}>{STATUS_WORDS[status]}</span>
}

const Result = ({ teams }: NightMatch) => (
  <dl className="row">
    {teams.map(({ id, name, won }) => (
      <div key={id} className="stat grow">
        <dt>
          <bdi>{name}</bdi>
        </dt>
        <dd>{pointsText(won)}</dd>
      </div>
    ))}
  </dl>
)

export function MatchCard({ night, match, draft, onDraft, onSend, onPoints }: MatchCardProps) {
  const [dialog, setDialog] = useState<'lineups' | 'move' | null>(null)
  const party = match.teams.find((team) => team.party)?.party
  const isWaiting = !night.closed && (isDue(match) || match.teams.some((team) => lineupIn(team, draft).length > 0))
  const canChange =
    !night.closed && match.teams.some((team) => !team.party && team.lineup.some(({ status }) => status !== 'scored'))
  const lane = laneFor(night, match, draft)
  const shown = party || isWaiting ? (lane ?? match.lane) : null
  const order = orderFor(night, match, draft)
  const button = (label: string, onClick: () => void) => (
    <button type="button" className="button small quiet" onClick={onClick}>
      {label}
    </button>
  )
  return (
    <section className="card stack tight night-match" aria-label={matchTitle(match)}>
      <header className="row">
        <h2>{shown ? pairTitle(shown) : <bdi>{matchTitle(match)}</bdi>}</h2>
        <Status match={match} isInPlay={Boolean(party)} />
        {match.teams.length === 1 && <span className="badge">Bye</span>}
        <div className="row tight end grow">
          {party && (
            <>
              <a className="button small quiet" href={overheadPage(pairOf(party.lane))} target="_blank" rel="noopener">
                Overhead
              </a>
              <a className="button small quiet" href={consolePage(pairOf(party.lane))} target="_blank" rel="noopener">
                Console
              </a>
              {button('Move', () => setDialog('move'))}
              <CloseLanes league={night.league} match={match.id} />
            </>
          )}
          {!party && match.status !== 'scheduled' && match.status !== 'postponed' && (
            <Link className="button small quiet" href={`/leagues/${night.league}/matches/${match.id}`}>
              Recap
            </Link>
          )}
          {canChange && button(isWaiting ? 'Line-ups and pair' : 'Make-up', () => setDialog('lineups'))}
          {isWaiting && (order || !party) && (
            <button
              type="button"
              className="button small"
              disabled={!order || !onSend}
              onClick={() => order && onSend?.(order)}
            >
              Send
            </button>
          )}
        </div>
      </header>
      {isWaiting && match.trouble && (
        <Alert tone="warn">
          {match.trouble} {lane ? `This match goes to ${pairTitle(lane).toLowerCase()}.` : 'No other pair is free.'}
        </Alert>
      )}
      {party && <MatchInPlay match={match} onPoints={onPoints} />}
      {isWaiting && (order || !party) ? (
        <Lineups night={night} match={match} draft={draft} />
      ) : (
        !party && <Result {...match} />
      )}
      {dialog === 'lineups' && <LineupDialog {...{ night, match, draft, onDraft }} onClose={() => setDialog(null)} />}
      {dialog === 'move' && party && <MoveMatch pairs={night.pairs} party={party} onClose={() => setDialog(null)} />}
    </section>
  )
}
