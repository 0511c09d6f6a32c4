import { useState } from 'react'
import { Link } from 'wouter'
import { listImports, takeBackImport } from '../../../shared/api/records.ts'
import { plural } from '../../../shared/counts.ts'
import type { PastImport } from '../../../shared/sheet/import-schemas.ts'
import { useRead, useWrite } from '../../live/queries.ts'
import { Confirm } from '../../ui/confirm.tsx'
import { Loaded } from '../../ui/loaded.tsx'
import { Pager } from '../../ui/pager.tsx'
import { useClock } from '../shell/alley.ts'

function TakeBack({ past, onClose, onDone }: { past: PastImport; onClose(): void; onDone(): void }) {
  const taking = useWrite(takeBackImport, onDone)
  return (
    <Confirm
      title="Take this import back?"
      action={taking.isPending ? 'Taking it back…' : 'Take it back'}
      onConfirm={() => taking.mutateAsync({ id: past.id })}
      onClose={onClose}
    >
      <p className="file-name">
        {past.league
          ? `The league that ${past.fileName} made is deleted, with every change made to it since.`
          : `The ${plural(past.games, 'game')} of ${past.fileName} will leave the history and the averages.`}{' '}
        Bowlers that it added go too, unless they have bowled since. You can import the file again.
      </p>
    </Confirm>
  )
}

export function PastImports({ version, onTakenBack }: { version: unknown; onTakenBack(): void }) {
  const [before, setBefore] = useState<number>()
  const [doomed, setDoomed] = useState<PastImport | null>(null)
  const listing = useRead(listImports, { before }, { version, keepPrevious: true })
  const clock = useClock()
  function done() {
    setDoomed(null)
    onTakenBack()
  }
  return (
    <section className="card stack">
      <h2>Past imports</h2>
      <Loaded query={listing}>
        {({ imports, next }) => (
          <>
            {imports.length === 0 && (
              <p className="muted">Files that you import are listed here, and can be taken back.</p>
            )}
            <ul className="plain ruled">
              {imports.map((past) => (
                <li key={past.id} className="row">
                  <div className="grow">
                    <strong className="file-name">{past.fileName}</strong>
                    <p className="muted small">
                      {clock.dateAndTime(past.time)} · {plural(past.games, 'game')} · {plural(past.bowlers, 'bowler')}
                    </p>
                  </div>
                  {past.league && <Link href={`/leagues/${past.league}`}>League</Link>}
                  <button
                    type="button"
                    className="button small quiet danger"
                    aria-label={`Take back ${past.fileName}`}
                    onClick={() => setDoomed(past)}
                  >
                    Take back
                  </button>
                </li>
              ))}
            </ul>
            <Pager
              steps={{
                Newest: before !== undefined && (() => setBefore(undefined)),
                Older: next !== null && (() => setBefore(next)),
              }}
            />
          </>
        )}
      </Loaded>
      {doomed && <TakeBack past={doomed} onClose={() => setDoomed(null)} onDone={done} />}
    </section>
  )
}
