import { Link } from 'wouter'
import { type Bowler, getBowler, separateBowler } from '../../../shared/api/bowlers.ts'
import type { ReplyOf } from '../../../shared/api/endpoint.ts'
import type { CareerFilter } from '../../../shared/stats/career.ts'
import { useRead, useWrite } from '../../live/queries.ts'
import { Alert } from '../../ui/alert.tsx'
import { Empty } from '../../ui/empty.tsx'
import { Loaded } from '../../ui/loaded.tsx'
import { useChoices } from '../shell/use-choices.ts'
import { Awards } from './awards.tsx'
import { Breakdowns, breakdownsOf, Filters } from './breakdowns.tsx'
import { Figures, RateFigures } from './figures.tsx'
import { Leaves } from './leaves.tsx'
import { RecordActions } from './record-actions.tsx'
import { TrendChart } from './trend-chart.tsx'

function Merged({ records }: { records: Bowler[] }) {
  const separate = useWrite(separateBowler)
  return (
    <section className="card stack tight no-print">
      <h2>Merged records</h2>
      <Alert>{separate.error?.message}</Alert>
      <ul className="plain grid">
        {records.map(({ id, name }) => (
          <li key={id} className="row">
            <bdi>{name}</bdi>
            <span className="muted">No. {id}</span>
            <button
              type="button"
              className="button small"
              aria-label={`Separate ${name}, no. ${id}`}
              onClick={() => separate.mutate({ bowler: id })}
            >
              Separate
            </button>
          </li>
        ))}
      </ul>
    </section>
  )
}

function Numbers({ bowler }: { bowler: ReplyOf<typeof getBowler> }) {
  const { career, leagues } = bowler
  const breakdowns = breakdownsOf(career, leagues)
  if (career.byLeague.length === 0) {
    return <Empty title="No games in an average yet">Numbers appear after the first finished, ordinary game.</Empty>
  }
  return (
    <>
      <Filters breakdowns={breakdowns} />
      {career.games === 0 ? (
        <Empty title="No such games">Choose another league, season or lane.</Empty>
      ) : (
        <>
          <Figures career={career} />
          <div className="career">
            <TrendChart trend={career.trend} />
            <RateFigures rates={career.rates} />
            <Leaves rates={career.rates} />
            <Awards career={career} />
          </div>
        </>
      )}
      <Breakdowns breakdowns={breakdowns} />
    </>
  )
}

export function BowlerPage({ id }: { id: number }) {
  const { number } = useChoices<keyof CareerFilter>()
  const filter = { league: number('league'), season: number('season'), lane: number('lane') }
  const found = useRead(getBowler, { bowler: id, ...filter }, { keepPrevious: true })
  return (
    <Loaded query={found}>
      {(bowler) => (
        <>
          <div className="row spread">
            <div className="grow">
              <h1>
                <bdi>{bowler.name}</bdi>
              </h1>
              <p className="muted">
                No. {bowler.id} ·{' '}
                {bowler.forgotten ? 'Forgotten' : bowler.onFile ? 'On file' : 'A walk-in, not on file'}
              </p>
            </div>
            <Link className="button quiet" href={`/history?bowler=${bowler.id}`}>
              All games
            </Link>
            <button type="button" className="button" onClick={() => print()}>
              Print
            </button>
            {!bowler.forgotten && <RecordActions bowler={bowler} />}
          </div>
          <Numbers bowler={bowler} />
          {bowler.merged.length > 0 && !bowler.forgotten && <Merged records={bowler.merged} />}
        </>
      )}
    </Loaded>
  )
}
