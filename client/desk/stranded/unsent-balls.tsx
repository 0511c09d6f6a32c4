import { useState } from 'react'
import { Link } from 'wouter'
import { listStranded, type Stranded, strandedTopic } from '../../../shared/api/stranded.ts'
import { useTopic } from '../../live/hooks.ts'
import { useRead } from '../../live/queries.ts'
import { Review } from './review.tsx'

function Entered({ bundle: { lane, party }, onDone }: { bundle: Stranded; onDone(): void }) {
  return (
    <section className="card stack tight" role="status">
      <p>
        Lane {lane}’s unsent balls are on <Link href={`/history/${party}`}>the party’s sheet</Link>. The{' '}
        <Link href="/day">day sheet</Link> has its new bill.
      </p>
      <div className="row end">
        <button type="button" className="button small primary" onClick={onDone}>
          Done
        </button>
      </div>
    </section>
  )
}

export function UnsentBalls() {
  const count = useTopic(strandedTopic)
  const { data: bundles = [] } = useRead(listStranded, undefined, { enabled: Boolean(count), version: count })
  const [reviewing, setReviewing] = useState<number>()
  const [entered, setEntered] = useState<Stranded>()
  if (!count) return entered && <Entered bundle={entered} onDone={() => setEntered(undefined)} />
  const bundle = bundles.find(({ id }) => id === reviewing)
  return (
    <section className="card stack tight" aria-label="Unsent balls">
      <h2>Unsent balls</h2>
      {bundles.map(({ id, lane, entries }) => (
        <div key={id} className="row spread">
          <span>
            Lane {lane} <span className="badge loud">{entries.length} waiting</span>
          </span>
          <button
            type="button"
            className="button small"
            aria-label={`Review lane ${lane}`}
            onClick={() => setReviewing(id)}
          >
            Review
          </button>
        </div>
      ))}
      {bundle && (
        <Review
          key={bundle.id}
          bundle={bundle}
          onEntered={() => setEntered(bundle)}
          onClose={() => setReviewing(undefined)}
        />
      )}
    </section>
  )
}
