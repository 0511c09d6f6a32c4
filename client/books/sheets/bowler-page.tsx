import { isScratch } from '../../../shared/league/rules.ts'
import { Loaded } from '../../ui/loaded.tsx'
import { Stats } from '../../ui/stats.tsx'
import { useLeague } from '../league-context.ts'
import { type BowlerSeason, Nights, useBowlerSeason } from './bowler-nights.tsx'
import { Sheet, useAsOf } from './sheet.tsx'

function Headline({ standing, nextRules }: BowlerSeason) {
  const figures = {
    Average: standing.next?.value ?? '–',
    Handicap: isScratch(nextRules) ? undefined : (standing.handicap ?? '–'),
    'High game': standing.highGame ?? '–',
    'High series': standing.highSeries ?? '–',
  }
  return <Stats className="season-figures" figures={figures} />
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
