import { CartesianGrid, Line, LineChart, Tooltip, XAxis, YAxis } from 'recharts'
import type { Career } from '../../../shared/stats/schemas.ts'

const dates = (options: Intl.DateTimeFormatOptions) => {
  const { format } = new Intl.DateTimeFormat([], { ...options, timeZone: 'UTC' })
  return (time: unknown) => format(Number(time))
}

const NAMES = { day: dates({ dateStyle: 'medium' }), month: dates({ month: 'short', year: 'numeric' }) }
const AXIS = { stroke: 'var(--muted)', fontSize: 13, tickLine: false }
const STEP = 20

export function TrendChart({ trend: { by, points } }: Pick<Career, 'trend'>) {
  const values = points.flatMap(({ average, running }) => [average, running])
  const domain = [Math.floor(Math.min(...values) / STEP) * STEP, Math.ceil(Math.max(...values) / STEP) * STEP]
  return (
    <section className="card stack">
      <div>
        <h2>Average over time</h2>
        {points.length > 1 && <p className="muted small">The heavy line is all games so far, and a dot is one {by}.</p>}
      </div>
      {points.length < 2 ? (
        <p className="muted">The chart begins with the second day of bowling.</p>
      ) : (
        <LineChart
          responsive
          className="trend"
          data={points.map((point) => ({ ...point, time: Date.parse(point.date) }))}
          aria-label={`Average by ${by}; arrow keys read each point`}
        >
          <CartesianGrid vertical={false} stroke="var(--line)" />
          <XAxis
            {...AXIS}
            dataKey="time"
            type="number"
            scale="utc"
            domain={['dataMin', 'dataMax']}
            padding={{ left: 8, right: 8 }}
            tickFormatter={NAMES[by]}
            minTickGap={40}
          />
          <YAxis {...AXIS} domain={domain} width={36} axisLine={false} allowDecimals={false} />
          <Tooltip labelFormatter={NAMES[by]} isAnimationActive={false} />
          <Line
            name={`That ${by}`}
            dataKey="average"
            stroke="var(--accent)"
            strokeOpacity={0.35}
            dot={{ r: 2.5, fill: 'var(--accent)' }}
            isAnimationActive={false}
          />
          <Line
            name="All games so far"
            dataKey="running"
            stroke="var(--teal)"
            strokeWidth={3}
            dot={false}
            isAnimationActive={false}
          />
        </LineChart>
      )}
    </section>
  )
}
