import { Link } from 'wouter'
import { getRecap } from '../../../shared/api/league-reports.ts'
import { Empty } from '../../ui/empty.tsx'
import { Loaded } from '../../ui/loaded.tsx'
import { useLeague } from '../league-context.ts'
import { useBooks } from '../use-books.ts'
import { MatchRecap, RecapLegend } from './match-recap.tsx'
import { Sheet, useWeek, WeekPicker } from './sheet.tsx'

function WeekRecap({ week, choose }: { week: number; choose(week: number): void }) {
  const recap = useBooks(getRecap, { league: useLeague().id, week })
  return (
    <Sheet title="Recap" week={recap.data?.week.number} controls={<WeekPicker week={week} onChange={choose} />}>
      <Loaded query={recap}>
        {({ matches, rules }) => {
          const paired = matches.filter(({ sides }) => sides.length > 0)
          if (paired.length === 0) return <Empty title="No matches this week" />
          return (
            <>
              {paired.map((match) => (
                <MatchRecap key={match.id} match={match} rules={rules}>
                  <Link href={`/matches/${match.id}`}>Scorecards</Link>
                </MatchRecap>
              ))}
              <RecapLegend />
            </>
          )
        }}
      </Loaded>
    </Sheet>
  )
}

export function RecapPage() {
  const [week, choose] = useWeek()
  return week > 0 ? <WeekRecap week={week} choose={choose} /> : <Empty title="No schedule yet" />
}
