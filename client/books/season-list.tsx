import './books.css'
import { Link, useLocation } from 'wouter'
import { type LeagueSummary, listLeagues } from '../../shared/api/leagues.ts'
import { plural } from '../../shared/counts.ts'
import { useBooks } from './use-books.ts'
import { mediumDate } from './wording.ts'

export const SeasonBadges = ({ league, isKeeper }: { league: LeagueSummary; isKeeper: boolean }) => (
  <>
    {league.closed && <span className="badge warn">Closed</span>}
    {isKeeper &&
      (league.published ? <span className="badge good">Published</span> : <span className="badge">Private</span>)}
  </>
)

/** The seasons that were rolled over from one another, in the order given. */
function seasonsOf(league: LeagueSummary, all: readonly LeagueSummary[]): LeagueSummary[] {
  const previous = new Map(all.map((season) => [season.id, season.previous]))
  const firstOf = (id: number): number => {
    const before = previous.get(id)
    return before ? firstOf(before) : id
  }
  return all.filter(({ id }) => firstOf(id) === firstOf(league.id))
}

export function OtherSeasons({ league, home }: { league: LeagueSummary; home: string }) {
  const seasons = seasonsOf(league, useBooks(listLeagues).data?.leagues ?? [])
  const [, go] = useLocation()
  if (seasons.length < 2) return <bdi className="muted">{league.season}</bdi>
  return (
    <select aria-label="Season" value={league.id} onChange={(event) => go(`~${home}/${event.target.value}`)}>
      {seasons.map(({ id, season }) => (
        <option key={id} value={id}>
          {season}
        </option>
      ))}
    </select>
  )
}

const Tile = ({ league, isKeeper }: { league: LeagueSummary; isKeeper: boolean }) => (
  <li className="card stack tight league-tile">
    <Link href={`/${league.id}`} className="sign">
      <bdi>{league.name}</bdi>
    </Link>
    <p className="row tight">
      <bdi>{league.season}</bdi>
      <SeasonBadges league={league} isKeeper={isKeeper} />
    </p>
    <p className="muted small">
      {plural(league.teamCount, 'team')} · {plural(league.weekCount, 'week')}
      {league.firstDate && ` · ${mediumDate(league.firstDate)} to ${mediumDate(league.lastDate)}`}
    </p>
  </li>
)

/** The seasons under way, then those that are closed. */
export function SeasonList({ leagues, isKeeper = false }: { leagues: LeagueSummary[]; isKeeper?: boolean }) {
  const tiles = (closed: boolean) => (
    <ul className="plain grid league-tiles">
      {leagues
        .filter((league) => league.closed === closed)
        .map((league) => (
          <Tile key={league.id} league={league} isKeeper={isKeeper} />
        ))}
    </ul>
  )
  return (
    <>
      {leagues.some((league) => !league.closed) && tiles(false)}
      {leagues.some((league) => league.closed) && (
        <>
          <h2>Past seasons</h2>
          {tiles(true)}
        </>
      )}
    </>
  )
}
