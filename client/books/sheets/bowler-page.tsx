import { figure } from '../../../shared/counts.ts'
import { Loaded } from '../../ui/loaded.tsx'
import { useLeague } from '../league-context.ts'
import { type BowlerSeason, Nights, useBowlerSeason } from './bowler-nights.tsx'
import { Sheet, useAsOf } from './sheet.tsx'

function Headline({ standing, nextRules }: BowlerSeason) {
  const figures = Object.entries({
    Average: standing.next?.value,
    ...(nextRules.handicap.percent > 0 && { Handicap: standing.handicap }),
    'High game': standing.highGame,
    'High series': standing.highSeries,
  })
  return (
    <dl className="season-figures">
      {figures.map(([title, value]) => (
        <div key={title} className="stat">
          <dt>{title}</dt>
          <dd>{typeof value === 'number' ? figure(value) : '–'}</dd>
        </div>
      ))}
    </dl>
  )
}

/** One bowler's season in this league. */
export function BowlerPage({ bowler }: { bowler: number }) {
  const { week, picker } = useAsOf()
  const season = useBowlerSeason(bowler, week)
  const { bowlerName } = useLeague()
  const team = season.data && ` · ${season.data.standing.team ?? 'Substitute'}`
  return (
    <Sheet title={bowlerName(bowler) + (team ?? '')} week={week} controls={picker}>
      <Loaded query={season}>
        {(read) => (
          <>
            <Headline {...read} />
            <Nights season={read} />
          </>
        )}
      </Loaded>
    </Sheet>
  )
}
