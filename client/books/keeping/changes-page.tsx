import { useState } from 'react'
import { alleyTopic } from '../../../shared/api/alley.ts'
import type { ReplyOf } from '../../../shared/api/endpoint.ts'
import { listLeagueChanges } from '../../../shared/api/leagues.ts'
import { plural } from '../../../shared/counts.ts'
import { useTopic } from '../../live/hooks.ts'
import { Empty } from '../../ui/empty.tsx'
import { Loaded } from '../../ui/loaded.tsx'
import { Pager } from '../../ui/pager.tsx'
import { Steps } from '../arithmetic.tsx'
import { Effects } from '../editing/effects.tsx'
import { useLeague } from '../league-context.ts'
import { Sheet } from '../sheets/sheet.tsx'
import { useBooks } from '../use-books.ts'

const LINES_SHOWN = 3

function Change({ change }: { change: ReplyOf<typeof listLeagueChanges>['changes'][number] }) {
  const timeZone = useTopic(alleyTopic)?.timeZone
  const { time, by, reason, lines, effects, moreEffects } = change
  return (
    <li className="change keep-together">
      <p className="muted small">
        {new Date(time).toLocaleString([], { timeZone, dateStyle: 'medium', timeStyle: 'short' })}
        <bdi className="why">{by}</bdi>
      </p>
      <div>
        {reason && <b>{reason}</b>}
        <Steps lines={lines.slice(0, LINES_SHOWN)} />
        {lines.length > LINES_SHOWN && (
          <details>
            <summary>And {lines.length - LINES_SHOWN} more</summary>
            <Steps lines={lines.slice(LINES_SHOWN)} />
          </details>
        )}
        {effects.length > 0 && (
          <details>
            <summary>{plural(effects.length + moreEffects, 'figure')} followed</summary>
            <Effects {...change} />
          </details>
        )}
      </div>
    </li>
  )
}

export function ChangesPage() {
  const [pages, setPages] = useState<number[]>([])
  const record = useBooks(listLeagueChanges, { league: useLeague().id, before: pages.at(-1) })
  return (
    <Sheet title="Record of changes">
      <Loaded query={record}>
        {({ changes, next }) => (
          <>
            {changes.length === 0 && <Empty title="Nothing has changed yet" />}
            <ul className="plain">
              {changes.map((change) => (
                <Change key={change.id} change={change} />
              ))}
            </ul>
            <Pager
              steps={{
                Newer: pages.length > 0 && (() => setPages(pages.slice(0, -1))),
                Older: next !== null && (() => setPages([...pages, next])),
              }}
            />
          </>
        )}
      </Loaded>
    </Sheet>
  )
}
