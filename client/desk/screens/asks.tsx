import './screens.css'
import { answerAsk, type Screens, screensTopic } from '../../../shared/api/screens.ts'
import { lanesTitle } from '../../../shared/lane/pages.ts'
import { useTopic } from '../../live/hooks.ts'
import { useWrite } from '../../live/queries.ts'
import { Alert } from '../../ui/alert.tsx'

function Ask({ ask: { id, lanes, name, code } }: { ask: Screens['asks'][number] }) {
  const answer = useWrite(answerAsk)
  const button = (look: string, action: string, grant: boolean) => (
    <button
      type="button"
      className={`button small ${look}`}
      aria-label={`${action} number ${code}`}
      disabled={answer.isPending || answer.isSuccess}
      onClick={() => answer.mutate({ id, grant })}
    >
      {action}
    </button>
  )
  return (
    <li className="row">
      <span className="grow">
        <b>{lanesTitle(lanes)}</b>: <bdi>{name || 'a guest'}</bdi> with number <b>{code}</b>
      </span>
      {button('primary', 'Allow', true)}
      {button('quiet', 'Decline', false)}
      <Alert>{answer.error?.message}</Alert>
    </li>
  )
}

/** The guests who are asking to keep score. */
export function Asks() {
  const asks = useTopic(screensTopic)?.asks ?? []
  if (asks.length === 0) return null
  return (
    <section className="card asks stack tight" aria-label="Asking to score">
      <h2>Asking to score</h2>
      <ul className="plain stack tight" aria-live="polite">
        {asks.map((ask) => (
          <Ask key={ask.id} ask={ask} />
        ))}
      </ul>
    </section>
  )
}
