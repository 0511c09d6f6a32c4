import { useEffect, useRef, useState } from 'react'
import type { Moment } from '../../../shared/history/story.ts'
import { classes } from '../../ui/classes.ts'
import { Check } from '../../ui/field.tsx'
import { useClock } from '../shell/alley.ts'

interface EventLogProps {
  moments: Moment[]
  at: number
  senders: { id: number; label: string }[]
  onStop(index: number): void
}

export function EventLog({ moments, at, senders, onStop }: EventLogProps) {
  const clock = useClock()
  const [correctionsOnly, setCorrectionsOnly] = useState(false)
  const list = useRef<HTMLOListElement>(null)
  const corrections = moments.filter(({ isCorrection }) => isCorrection).length
  // Only the list scrolls: the page stays on the scorecard.
  useEffect(() => {
    const row = list.current?.children[at]
    if (correctionsOnly || !list.current || !(row instanceof HTMLElement)) return
    list.current.scrollTop = row.offsetTop - list.current.clientHeight / 2
  }, [at, correctionsOnly])
  return (
    <section className="card stack tight" aria-label="Ball by ball">
      <div className="row spread">
        <h2>Ball by ball</h2>
        {corrections > 0 && (
          <Check
            label={`Corrections (${corrections})`}
            checked={correctionsOnly}
            onChange={() => setCorrectionsOnly(!correctionsOnly)}
          />
        )}
      </div>
      <ol ref={list} className="plain ruled scroll event-log">
        {moments.map(({ event, words, isCorrection }, index) => (
          <li key={`${event.command} ${event.lane}`} hidden={correctionsOnly && !isCorrection}>
            <button
              type="button"
              className={classes(isCorrection && 'correction')}
              aria-current={index === at ? 'step' : undefined}
              tabIndex={correctionsOnly || index === at ? 0 : -1}
              onClick={() => onStop(index)}
            >
              {words}
              <small>
                {event.lane === null ? clock.dateAndTime(event.time) : clock.time(event.time)} ·{' '}
                <bdi>{senders.find(({ id }) => id === event.actor)?.label ?? 'Pinfall'}</bdi>
              </small>
            </button>
          </li>
        ))}
      </ol>
    </section>
  )
}
