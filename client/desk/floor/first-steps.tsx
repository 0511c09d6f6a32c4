import { useEffect, useState } from 'react'
import { Link } from 'wouter'
import { screensTopic } from '../../../shared/api/screens.ts'
import { lanUrl } from '../../alley/lan-url.ts'
import { useTopic } from '../../live/hooks.ts'
import { useAlley } from '../shell/alley.ts'

const DISMISSED = 'pinfall.firstStepsDismissed'

/** What a new owner does next. It goes for good once an overhead and a console are paired. */
export function FirstSteps() {
  const { addresses } = useAlley()
  const kinds = useTopic(screensTopic)?.screens.map(({ kind }) => kind)
  const [isDismissed, setDismissed] = useState(() => localStorage.getItem(DISMISSED) !== null)
  if (!isDismissed && kinds?.includes('overhead') && kinds.some((kind) => kind !== 'overhead')) setDismissed(true)
  useEffect(() => {
    if (isDismissed) localStorage.setItem(DISMISSED, 'yes')
  }, [isDismissed])
  if (isDismissed || !kinds) return null
  return (
    <section className="card stack tight first-steps" aria-label="First steps">
      <div className="row spread">
        <h2>First steps</h2>
        <button type="button" className="button small quiet" onClick={() => setDismissed(true)}>
          Hide
        </button>
      </div>
      <ol className="stack tight small">
        <li>
          <b>Open a lane.</b> Pick one and type the names. You can score it from here.
        </li>
        <li>
          <b>Put up a TV.</b> Open <code>{lanUrl('', addresses)}</code> on it, and enter its code under{' '}
          <Link href="/screens">Screens</Link>.
        </li>
        <li>
          <b>Pair a phone or tablet</b> to keep score, also under Screens.
        </li>
        <li>
          <b>Start a league</b> under <Link href="/leagues">Leagues</Link>, or bring old scores in under{' '}
          <Link href="/records">Records</Link>.
        </li>
      </ol>
    </section>
  )
}
