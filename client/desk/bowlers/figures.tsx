import type { ReactNode } from 'react'
import { figure, plural } from '../../../shared/counts.ts'
import type { Career, High, Rate, Rates } from '../../../shared/stats/schemas.ts'
import { GameLink } from '../history/links.tsx'
import { useClock } from '../shell/alley.ts'

export const percent = (made: number, of: number): string => (of > 0 ? `${Math.round((100 * made) / of)}%` : '–')

const Stat = ({ title, basis, children }: { title: string; basis: ReactNode; children: ReactNode }) => (
  <div className="stat">
    <dt>
      <b>{title}</b>
      <div>{basis}</div>
    </dt>
    <dd>{children}</dd>
  </div>
)

function HighStat({ title, high }: { title: string; high: High | null }) {
  const { day } = useClock()
  return (
    <Stat
      title={title}
      basis={
        high ? <GameLink of={high}>{high.date ? day(high.date) : 'No date'}</GameLink> : 'It takes three games in a row'
      }
    >
      {high?.score ?? '–'}
    </Stat>
  )
}

export const Figures = ({ career }: { career: Career }) => (
  <dl className="card figures headline">
    <Stat title="Average" basis={`${figure(career.pins)} pins in ${plural(career.games, 'game')}`}>
      {career.average}
    </Stat>
    <Stat title="Games" basis={`${figure(career.rates.strikes.games)} with their balls`}>
      {figure(career.games)}
    </Stat>
    <HighStat title="High game" high={career.highGame} />
    <HighStat title="High series" high={career.highSeries} />
  </dl>
)

const RateStat = ({ title, rate: { made, of, games } }: { title: string; rate: Rate }) => (
  <Stat
    title={title}
    basis={games > 0 ? `${figure(made)} of ${figure(of)} in ${plural(games, 'game')}` : 'No leaves entered'}
  >
    {percent(made, of)}
  </Stat>
)

export function RateFigures({ rates }: { rates: Rates }) {
  const { firstBall } = rates
  return (
    <section className="card stack">
      <h2>Strikes and spares</h2>
      {firstBall.games === 0 ? (
        <p className="muted">These games are totals, which have no balls to count.</p>
      ) : (
        <dl className="figures">
          <RateStat title="Strikes" rate={rates.strikes} />
          <Stat
            title="First-ball average"
            basis={`${plural(firstBall.of, 'ball')} in ${plural(firstBall.games, 'game')}`}
          >
            {(firstBall.made / firstBall.of).toFixed(2)}
          </Stat>
          <RateStat title="Spares" rate={rates.spares} />
          <RateStat title="Single pins" rate={rates.singlePins} />
          <RateStat title="Splits left" rate={rates.splitsLeft} />
          <RateStat title="Splits made" rate={rates.splitsMade} />
        </dl>
      )}
    </section>
  )
}
