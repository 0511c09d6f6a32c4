import { useCallback, useState } from 'react'
import { Link } from 'wouter'
import { type MatchOrder, type Night, sendNight } from '../../../shared/api/night.ts'
import { plural } from '../../../shared/counts.ts'
import type { Week } from '../../../shared/league/schemas.ts'
import { goesTonight, isDue } from '../../../shared/night/pairs.ts'
import { longDate } from '../../books/wording.ts'
import { useWrite } from '../../live/queries.ts'
import { Alert } from '../../ui/alert.tsx'
import { Empty } from '../../ui/empty.tsx'
import { Check } from '../../ui/field.tsx'
import { CloseLanes, StartScoring } from './lane-actions.tsx'
import { LiveStandings } from './live-standings.tsx'
import { MatchCard } from './match-card.tsx'
import { type Drafts, isOnLanes, orderFor, outOfTurn, withoutSent } from './orders.ts'

/** One week's matches, with the standings beside them. */
export function WeekNight({ night, week }: { night: Night; week: Week }) {
  const { league, matches } = night
  const [drafts, setDrafts] = useState<Drafts>({})
  const [practice, setPractice] = useState(true)
  const [pointsMoved, setPointsMoved] = useState(0)
  const onPoints = useCallback(() => setPointsMoved((count) => count + 1), [])
  const sending = useWrite(sendNight)
  function send(orders: MatchOrder[]): void {
    const onSuccess = () => setDrafts((before) => orders.reduce(withoutSent, before))
    sending.mutate({ league, week: week.number, matches: orders, practice }, { onSuccess })
  }
  const bowledAs = outOfTurn(night)
  const ready = matches.filter(goesTonight).flatMap((match) => orderFor(night, match, drafts[match.id]) ?? [])
  const isWaiting = !night.closed && matches.some(isDue)
  const inPlay = matches.filter(isOnLanes)
  return (
    <>
      <Alert tone="warn">{night.closed && 'This season is closed. Reopen it in the league’s settings to bowl.'}</Alert>
      <Alert tone="info">
        {isWaiting &&
          bowledAs &&
          `Week ${week.number} is on ${longDate(week.date)}. Games bowled today are ${bowledAs}: they earn that week’s points, with today’s averages.`}
      </Alert>
      <Alert tone="good">
        {matches.length > 0 && matches.every(({ status }) => status === 'final') && (
          <>
            Week {week.number} is in the books.{' '}
            <Link href={`/leagues/${league}?week=${week.number}`}>See and print the standings.</Link>
          </>
        )}
      </Alert>
      <div className="row">
        {isWaiting && ready.length > 0 && (
          <button
            type="button"
            className={bowledAs ? 'button' : 'button accent'}
            disabled={sending.isPending}
            onClick={() => send(ready)}
          >
            Send {plural(ready.length, 'match', 'matches')} to the lanes
          </button>
        )}
        {isWaiting && (
          <Check label="Practice first" checked={practice} onChange={(event) => setPractice(event.target.checked)} />
        )}
        <StartScoring league={league} matches={inPlay} />
        <span className="grow" />
        <Link className="button quiet" href={`/leagues/${league}/scores?week=${week.number}`}>
          Scores from paper
        </Link>
        {inPlay.length > 0 && <CloseLanes league={league} />}
      </div>
      <Alert>{sending.error?.message}</Alert>
      <div className="night">
        <div className="stack">
          {matches.map((match) => (
            <MatchCard
              key={match.id}
              night={night}
              match={match}
              draft={drafts[match.id]}
              onDraft={(draft) => setDrafts({ ...drafts, [match.id]: draft })}
              onSend={sending.isPending ? undefined : (order) => send([order])}
              onPoints={onPoints}
            />
          ))}
          {matches.length === 0 && (
            <Empty title="No matches yet">
              {week.positionRound
                ? 'This position round is paired by the standings, once the week before has been bowled.'
                : 'The schedule has no matches for this week.'}
            </Empty>
          )}
        </div>
        <LiveStandings league={league} isLive={night.weeks.some((it) => it.inPlay)} pointsMoved={pointsMoved} />
      </div>
    </>
  )
}
