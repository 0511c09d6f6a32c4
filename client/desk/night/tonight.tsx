import { Link } from 'wouter'
import { listNights, type Night, sendNight } from '../../../shared/api/night.ts'
import { goesTonight } from '../../../shared/night/pairs.ts'
import { useRead, useWrite } from '../../live/queries.ts'
import { Alert } from '../../ui/alert.tsx'
import { CloseLanes, StartScoring } from './lane-actions.tsx'
import { isOnLanes, orderFor, outOfTurn, pairTitle } from './orders.ts'
import { useNightReading } from './use-night.ts'

function NightInShort({ night }: { night: Night }) {
  const { league, week, matches } = night
  const send = useWrite(sendNight)
  const waiting = outOfTurn(night) ? [] : matches.filter(goesTonight)
  const ready = waiting.flatMap((match) => orderFor(night, match) ?? [])
  const inPlay = matches.filter(isOnLanes)
  const counts = {
    waiting: waiting.length,
    bowling: inPlay.filter(({ status }) => status !== 'final').length,
    final: matches.filter(({ status }) => status === 'final').length,
  }
  return (
    <li className="stack tight">
      <Link href={`/night/${league}`}>
        <b>
          <bdi>{night.name}</bdi>, week {week?.number}
        </b>
      </Link>
      <p className="muted small">
        Matches:{' '}
        {Object.entries(counts)
          .flatMap(([state, count]) => (count > 0 ? `${count} ${state}` : []))
          .join(', ') || 'none due'}
      </p>
      {waiting.map(({ id, trouble, offer }) => (
        <Alert key={id} tone="warn">
          {trouble && `${trouble} ${offer ? `${pairTitle(offer)} take that match.` : 'No other pair is free.'}`}
        </Alert>
      ))}
      {week && ready.length > 0 && (
        <button
          type="button"
          className="button accent"
          disabled={send.isPending}
          onClick={() => send.mutate({ league, week: week.number, matches: ready })}
        >
          Send to the lanes
        </button>
      )}
      <Alert>{send.error?.message}</Alert>
      <StartScoring league={league} matches={inPlay} />
      {inPlay.length > 0 && counts.bowling === 0 && <CloseLanes league={league} />}
    </li>
  )
}

/** Today's leagues beside the lanes, each with its next step. */
export function Tonight() {
  const nights = useRead(listNights, undefined, useNightReading()).data?.nights ?? []
  if (nights.length === 0) return null
  return (
    <section className="card stack tight" aria-label="League night">
      <h2>League night</h2>
      <ul className="plain stack">
        {nights.map((night) => (
          <NightInShort key={night.league} night={night} />
        ))}
      </ul>
    </section>
  )
}
