import { listNominees, type Nominee, ruleOnHonour } from '../../../shared/api/honours.ts'
import { groupBy } from '../../../shared/lists.ts'
import { HONOUR_DAYS } from '../../../shared/stats/honours.ts'
import { useRead, useWrite } from '../../live/queries.ts'
import { Alert } from '../../ui/alert.tsx'
import { Empty } from '../../ui/empty.tsx'
import { Loaded } from '../../ui/loaded.tsx'
import { useClock } from '../shell/alley.ts'
import { BowlerLink, GameLink } from './links.tsx'

const STATES = {
  waiting: ['warn', 'To confirm'],
  shown: ['good', 'On the roll'],
  outranked: ['', 'Outranked'],
  declined: ['bad', 'Kept off'],
} as const

function Entry({ nominee, onRule }: { nominee: Nominee; onRule(confirmed: boolean): void }) {
  const { day } = useClock()
  const { name, score, date, league, state } = nominee
  const [tone, words] = STATES[state]
  const ruling = (confirmed: boolean, action: string, look: string) => (
    <button
      type="button"
      className={`button small ${look}`}
      aria-label={`${action}: ${name}, ${score}`}
      onClick={() => onRule(confirmed)}
    >
      {action}
    </button>
  )
  return (
    <li className="row">
      <span className="honour-score">
        <GameLink of={nominee}>{score}</GameLink>
      </span>
      <div className="grow">
        <b>
          <BowlerLink id={nominee.bowler} name={name} />
        </b>{' '}
        <span className={`badge ${tone}`}>{words}</span>
        <p className="muted small">
          {date && day(date)} · <bdi>{league ?? 'Open play'}</bdi>
        </p>
      </div>
      {(state === 'waiting' || state === 'declined') &&
        ruling(true, 'Confirm', state === 'waiting' ? 'primary' : 'quiet')}
      {state !== 'declined' && ruling(false, 'Keep off', 'quiet')}
    </li>
  )
}

export function HonourRoll() {
  const nominees = useRead(listNominees)
  const rule = useWrite(ruleOnHonour)
  return (
    <>
      <p className="muted">
        Idle overheads show the best of the last {HONOUR_DAYS} days. League scores go up by themselves; any other waits
        for you to confirm it.
      </p>
      <Alert>{rule.error?.message}</Alert>
      <Loaded query={nominees}>
        {(all) =>
          all.length === 0 ? (
            <Empty title="No scores yet">The best finished games and series appear here.</Empty>
          ) : (
            <div className="grid honour-lists">
              {[...groupBy(all, ({ title }) => title)].map(([title, list]) => (
                <section key={title} className="card stack tight" aria-label={title}>
                  <h2>{title}</h2>
                  <ol className="plain ruled">
                    {list.map((nominee) => (
                      <Entry
                        key={nominee.id}
                        nominee={nominee}
                        onRule={(confirmed) => rule.mutate({ id: nominee.id, confirmed })}
                      />
                    ))}
                  </ol>
                </section>
              ))}
            </div>
          )
        }
      </Loaded>
    </>
  )
}
