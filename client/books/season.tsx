import './books.css'
import './print.css'
import { type ReactNode, useMemo } from 'react'
import { Link, Redirect, Route, Switch, useLocation, useSearchParams } from 'wouter'
import type { League } from '../../shared/api/leagues.ts'
import { Arithmetic } from './arithmetic.tsx'
import { LeagueContext, withNames } from './league-context.ts'
import { OtherSeasons, SeasonBadges } from './season-list.tsx'
import { AveragesPage } from './sheets/averages-page.tsx'
import { BowlerPage } from './sheets/bowler-page.tsx'
import { HighsPage } from './sheets/highs-page.tsx'
import { MatchPage } from './sheets/match-page.tsx'
import { RecapPage } from './sheets/recap-page.tsx'
import { SchedulePage } from './sheets/schedule-page.tsx'
import { StandingsPage } from './sheets/standings-page.tsx'

export type Tab = [path: string, title: string]

/** These sheets are of a week, and keep it from one to the next. */
const WEEKLY_TABS: Tab[] = [
  ['/', 'Standings'],
  ['/recap', 'Recap'],
  ['/averages', 'Averages'],
  ['/highs', 'High scores'],
]

interface SeasonProps {
  league: League
  /** The address of the list of leagues, which a season's id is added to. */
  home: string
  moreTabs?: readonly Tab[]
  actions?: ReactNode
  children: ReactNode
}

/** A season's name and tabs around one of its pages. */
export function Season({ league, home, moreTabs = [], actions, children }: SeasonProps) {
  const opened = useMemo(() => withNames(league), [league])
  const [location] = useLocation()
  const current = location.replace(/^\/matches\/.*/, '/recap').replace(/^\/bowlers\/.*/, '/averages')
  const week = useSearchParams()[0].get('week')
  const tab = ([path, title]: Tab, search = '') => (
    <Link key={path} href={path + search} aria-current={current === path ? 'page' : undefined}>
      {title}
    </Link>
  )
  return (
    <LeagueContext value={opened}>
      <title>{`${league.name} · ${league.season}`}</title>
      <div className="stack season">
        <header className="row no-print">
          <h1>
            <bdi>{league.name}</bdi>
          </h1>
          <OtherSeasons league={league} home={home} />
          <SeasonBadges league={league} isKeeper={moreTabs.length > 0} />
          <span className="row push">{actions}</span>
        </header>
        <nav className="tabs" aria-label="League">
          {WEEKLY_TABS.map((one) => tab(one, week ? `?week=${Number(week)}` : ''))}
          {tab(['/schedule', 'Schedule'])}
          {moreTabs.map((one) => tab(one))}
        </nav>
        <Arithmetic key={location}>{children}</Arithmetic>
      </div>
    </LeagueContext>
  )
}

/** The pages that anyone who may read a league can open. */
export const Sheets = () => (
  <Switch>
    <Route path="/" component={StandingsPage} />
    <Route path="/recap" component={RecapPage} />
    <Route path="/averages" component={AveragesPage} />
    <Route path="/highs" component={HighsPage} />
    <Route path="/schedule">
      <SchedulePage />
    </Route>
    <Route path="/matches/:id">{({ id }) => <MatchPage match={Number(id)} />}</Route>
    <Route path="/bowlers/:id">{({ id }) => <BowlerPage key={id} bowler={Number(id)} />}</Route>
    <Redirect to="/" replace />
  </Switch>
)
