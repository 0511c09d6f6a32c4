import { useIsFetching } from '@tanstack/react-query'
import type { ReactNode } from 'react'
import { useSearchParams } from 'wouter'
import { alleyTopic } from '../../../shared/api/alley.ts'
import { useTopic } from '../../live/hooks.ts'
import { useLeague } from '../league-context.ts'
import { longDate, weekText } from '../wording.ts'

/** The week that the address names, or else `usual`, as the nearest one that the season has. */
export function useWeek(usual?: number): [week: number, choose: (week: number) => void] {
  const { weeks, latestWeek } = useLeague()
  const [search, setSearch] = useSearchParams()
  const asked = Number(search.get('week')) || (usual ?? latestWeek)
  const week = weeks.find(({ number }) => number >= asked) ?? weeks.at(-1)
  return [week?.number ?? 0, (number) => setSearch({ week: String(number) })]
}

export function WeekPicker({ week, upTo, onChange }: { week: number; upTo?: number; onChange(week: number): void }) {
  const weeks = useLeague().weeks.filter(({ number }) => number <= (upTo ?? number))
  const index = weeks.findIndex(({ number }) => number === week)
  const step = (label: string, sign: string, to = week) => (
    <button
      type="button"
      className="button small sign-only"
      aria-label={label}
      disabled={to === week}
      onClick={() => onChange(to)}
    >
      {sign}
    </button>
  )
  if (index < 0) return null
  return (
    <div className="row tight week-picker">
      {step('Week before', '‹', weeks[index - 1]?.number)}
      <select aria-label="Week" value={week} onChange={(event) => onChange(Number(event.target.value))}>
        {weeks.map((one) => (
          <option key={one.number} value={one.number}>
            {weekText(one)}
          </option>
        ))}
      </select>
      {step('Week after', '›', weeks[index + 1]?.number)}
    </div>
  )
}

interface SheetProps {
  title: string
  /** The week that the sheet's figures are of. */
  week?: number
  controls?: ReactNode
  children: ReactNode
}

/** A page of the league's paperwork: what is on the screen is what prints, under a masthead. */
export function Sheet({ title, week, controls, children }: SheetProps) {
  const league = useLeague()
  const isIncomplete = useIsFetching({ predicate: ({ state }) => state.status === 'pending' }) > 0
  const alley = useTopic(alleyTopic)
  const date = league.weeks.find(({ number }) => number === week)?.date
  return (
    <article className="card stack sheet">
      <p className="print-only masthead">
        <bdi className="sign">{league.name}</bdi> <bdi>{league.season}</bdi> · <bdi>{alley?.name}</bdi>
      </p>
      <header className="row spread">
        <div>
          <h2>{title}</h2>
          {Boolean(week) && (
            <p className="muted">
              Week {week} of {league.weeks.at(-1)?.number}
              {date && ` · ${longDate(date)}`}
            </p>
          )}
        </div>
        <div className="row no-print">
          {controls}
          <button type="button" className="button small minor" disabled={isIncomplete} onClick={() => window.print()}>
            Print
          </button>
        </div>
      </header>
      {children}
    </article>
  )
}

/** The week that a sheet's figures are as of: one that was bowled, by default the last. */
export function useAsOf() {
  const { latestWeek } = useLeague()
  const [asked, choose] = useWeek()
  const week = Math.min(asked, latestWeek)
  return { week, picker: <WeekPicker week={week} upTo={latestWeek} onChange={choose} /> }
}
