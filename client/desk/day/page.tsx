import { Link, useSearchParams } from 'wouter'
import { getDaySheet } from '../../../shared/api/floor.ts'
import { daySchema } from '../../../shared/floor/schemas.ts'
import { shiftDay } from '../../../shared/time.ts'
import { useRead } from '../../live/queries.ts'
import { Empty } from '../../ui/empty.tsx'
import { Loaded } from '../../ui/loaded.tsx'
import { BillFigures } from '../floor/bill.tsx'
import { useAlley, useClock } from '../shell/alley.ts'
import { Parties, Totals } from './tables.tsx'

export default function DayPage() {
  const { name } = useAlley()
  const clock = useClock()
  const [query, setQuery] = useSearchParams()
  const asked = query.get('day')
  const day = daySchema.safeParse(asked).data ?? clock.today()
  const sheet = useRead(getDaySheet, { day })
  const step = (days: number, words: string) => (
    <Link className="button" href={`/day?day=${shiftDay(day, days)}`}>
      {words}
    </Link>
  )
  return (
    <>
      <div className="row">
        <h1 className="grow">Day sheet: {clock.day(day)}</h1>
        {step(-1, 'Day before')}
        <input
          className="no-print"
          type="date"
          aria-label="Day"
          value={asked ?? day}
          onChange={(event) => setQuery({ day: event.target.value }, { replace: true })}
        />
        {step(1, 'Day after')}
        <button type="button" className="button primary" onClick={() => print()}>
          Print
        </button>
      </div>
      <Loaded query={sheet}>
        {({ from, to, total, visits }) => (
          <>
            <p className="muted">
              <bdi>{name}</bdi>: lanes opened from {clock.dateAndTime(from)} to {clock.dateAndTime(to)}
            </p>
            {visits.length === 0 ? (
              <Empty title="No lane was opened on this day" />
            ) : (
              <>
                <div className="card columns">
                  <BillFigures bill={total} />
                  <Totals visits={visits} />
                </div>
                <div className="card scroll">
                  <Parties visits={visits} total={total} />
                </div>
              </>
            )}
          </>
        )}
      </Loaded>
    </>
  )
}
