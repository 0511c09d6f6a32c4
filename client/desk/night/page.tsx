import './night.css'
import { Link, Redirect, useLocation, useRoute, useSearchParams } from 'wouter'
import { listLeagues } from '../../../shared/api/leagues.ts'
import { getNight, listNights } from '../../../shared/api/night.ts'
import { weekText } from '../../books/wording.ts'
import { useRead } from '../../live/queries.ts'
import { Empty } from '../../ui/empty.tsx'
import { SelectField } from '../../ui/field.tsx'
import { Loaded } from '../../ui/loaded.tsx'
import { useNightReading } from './use-night.ts'
import { WeekNight } from './week-night.tsx'

const useSeasons = (also?: number) =>
  useRead(listLeagues).data?.leagues.filter(({ id, closed }) => !closed || id === also)

function Tonight() {
  const tonight = useRead(listNights, undefined, useNightReading())
  const seasons = useSeasons()
  const first = tonight.data?.nights[0]
  if (first) return <Redirect to={`/night/${first.league}`} replace />
  return (
    <>
      <h1>League night</h1>
      <Loaded query={tonight}>
        {() => (
          <Empty title="No league bowls today">
            <p>
              {seasons?.length
                ? 'Pick a league to see its next night, or to bowl a pre-bowl or a make-up.'
                : 'Once a league has a schedule, its matches go to the lanes from here.'}
            </p>
            <div className="row">
              {seasons?.map(({ id, name, season }) => (
                <Link key={id} className="button" href={`/night/${id}`}>
                  {name}, {season}
                </Link>
              ))}
              {seasons?.length === 0 && (
                <Link className="button primary" href="/leagues">
                  Set up a league
                </Link>
              )}
            </div>
          </Empty>
        )}
      </Loaded>
    </>
  )
}

function LeagueNight({ league }: { league: number }) {
  const [, navigate] = useLocation()
  const [search, setSearch] = useSearchParams()
  const week = Number(search.get('week')) || undefined
  const query = useRead(getNight, { league, week }, { ...useNightReading(), keepPrevious: true })
  const seasons = useSeasons(league) ?? []
  return (
    <Loaded query={query}>
      {(night) => (
        <>
          <header className="row bottom">
            <div className="grow night-title">
              <p className="eyebrow">League night</p>
              <h1>
                <bdi>{night.name}</bdi>
              </h1>
            </div>
            {seasons.length > 1 && (
              <SelectField label="League" value={league} onChange={(event) => navigate(`/night/${event.target.value}`)}>
                {seasons.map(({ id, name, season }) => (
                  <option key={id} value={id}>
                    {name}, {season}
                  </option>
                ))}
              </SelectField>
            )}
            {night.week && (
              <SelectField
                label="Week"
                value={week ?? night.week.number}
                onChange={(event) => setSearch({ week: event.target.value })}
              >
                {night.weeks.map((it) => (
                  <option key={it.number} value={it.number}>
                    {weekText(it)}
                    {it.date === night.today ? ' · today' : it.inPlay && ' · on the lanes'}
                    {it.postponed > 0 && ` · ${it.postponed} postponed`}
                  </option>
                ))}
              </SelectField>
            )}
            <Link className="button" href={`/leagues/${league}`}>
              League books
            </Link>
          </header>
          {night.week ? (
            <WeekNight key={night.week.number} night={night} week={night.week} />
          ) : (
            <Empty title="No schedule yet">
              <p>
                <Link href={`/leagues/${league}/schedule`}>Draw the schedule</Link>, and its nights appear here.
              </p>
            </Empty>
          )}
        </>
      )}
    </Loaded>
  )
}

export default function NightPage() {
  const league = Number(useRoute('/night/:league')[1]?.league)
  return league ? <LeagueNight key={league} league={league} /> : <Tonight />
}
