import type { ReactNode } from 'react'
import { Link, Route, Switch } from 'wouter'
import type { League } from '../../../shared/api/leagues.ts'
import { Alert } from '../../ui/alert.tsx'
import { Reviews } from '../editing/review.tsx'
import { PaperPage } from '../paper/paper-page.tsx'
import { Season, Sheets, type Tab } from '../season.tsx'
import { RulesPage } from '../setup/rules-page.tsx'
import { ScheduleEditor } from '../setup/schedule-editor.tsx'
import { TeamsPage } from '../setup/teams-page.tsx'
import { type LaneCard, MatchPage } from '../sheets/match-page.tsx'
import { ChangesPage } from './changes-page.tsx'
import { RulingsPage } from './rulings-page.tsx'
import { SettingsPage } from './settings-page.tsx'

const OPEN_TABS: Tab[] = [
  ['/scores', 'Enter scores'],
  ['/teams', 'Teams'],
  ['/rules', 'Rules'],
  ['/rulings', 'Rulings'],
]

const LASTING_TABS: Tab[] = [
  ['/changes', 'Changes'],
  ['/settings', 'Settings'],
]

interface KeptSeasonProps {
  league: League
  home: string
  actions?: ReactNode
  /** What only the desk can do: more settings, and correcting a ball. */
  settings?: ReactNode
  onFrame?(card: LaneCard, frame: number): void
  children?: ReactNode
}

function NextStep({ league }: { league: League }) {
  if (league.closed) return <Alert tone="info">This season is closed. The desk can reopen it, under Settings.</Alert>
  if (league.weeks.length > 0) return null
  return (
    <Alert tone="info">
      Once the <Link href="/teams">teams</Link> are in, <Link href="/schedule">draw the schedule</Link>.
    </Alert>
  )
}

/** A season as the desk and its secretary have it: the sheets, and the pages that change them. */
export function KeptSeason({ league, home, actions, settings, onFrame, children }: KeptSeasonProps) {
  const matchPage = (match: number) => (
    <MatchPage
      match={match}
      actions={(week) => <Link href={`/scores?week=${week}&match=${match}`}>Enter or correct totals</Link>}
      onFrame={onFrame}
    />
  )
  return (
    <Season {...{ league, home, actions }} moreTabs={[...(league.closed ? [] : OPEN_TABS), ...LASTING_TABS]}>
      <Reviews>
        <div className="no-print next-step">
          <NextStep league={league} />
        </div>
        <Switch>
          {!league.closed && (
            <>
              <Route path="/scores" component={PaperPage} />
              <Route path="/teams" component={TeamsPage} />
              <Route path="/rules" component={RulesPage} />
              <Route path="/rulings" component={RulingsPage} />
              <Route path="/schedule" component={ScheduleEditor} />
              <Route path="/matches/:id">{({ id }) => matchPage(Number(id))}</Route>
            </>
          )}
          <Route path="/changes" component={ChangesPage} />
          <Route path="/settings">
            <SettingsPage>{settings}</SettingsPage>
          </Route>
          <Route component={Sheets} />
        </Switch>
        {children}
      </Reviews>
    </Season>
  )
}
