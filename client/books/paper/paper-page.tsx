import './paper.css'
import { useState } from 'react'
import { Link, useSearchParams } from 'wouter'
import { getRecap, type Recap } from '../../../shared/api/league-reports.ts'
import type { MatchResult } from '../../../shared/league/result-schemas.ts'
import { Alert } from '../../ui/alert.tsx'
import { Empty } from '../../ui/empty.tsx'
import { Loaded } from '../../ui/loaded.tsx'
import { pointsText } from '../../ui/points.ts'
import { Action } from '../editing/form.tsx'
import { useLeague } from '../league-context.ts'
import { TeamDialog } from '../setup/team-dialog.tsx'
import { useWeek, WeekPicker } from '../sheets/sheet.tsx'
import { useBooks } from '../use-books.ts'
import { pairText, STATUS_WORDS } from '../wording.ts'
import { MatchForm } from './match-form.tsx'

const isDue = ({ status }: Pick<MatchResult, 'status'>) => status === 'scheduled' || status === 'provisional'

const Marks = () => (
  <p className="muted small cell-marks">
    <kbd>Enter</kbd> and the arrows move on. <kbd>a</kbd> absent · <kbd>v</kbd> vacancy · <kbd>a140</kbd> absent, at a
    stated score · <kbd>98m3</kbd> 98 bowled and 3 frames missed · <kbd>s171</kbd> shared with a substitute. A{' '}
    <span className="from-lanes">shaded</span> game came from the lanes; a total typed over it takes its place.
  </p>
)

function WeekGrid({ recap }: { recap: Recap }) {
  const { teamName } = useLeague()
  const [search, setSearch] = useSearchParams()
  const [savedId, setSavedId] = useState<number>()
  const matches = recap.matches.filter(({ sides }) => sides.length > 0)
  // Kept, so that scores arriving from the lanes do not turn the page under the typist.
  const [opening] = useState((matches.find(isDue) ?? matches[0])?.id)
  const match = matches.find(({ id }) => id === Number(search.get('match') ?? opening)) ?? matches[0]
  if (!match) return <Empty title="No matches this week" />
  const week = String(recap.week.number)
  const titleOf = ({ sides, status }: MatchResult) =>
    sides.map(({ team, won }) => `${teamName(team)}${status === 'final' ? ` ${pointsText(won)}` : ''}`).join(' v ') +
    (sides.length === 1 ? ' v Bye' : '')
  const saved = matches.find(({ id }) => id === savedId)
  const goOn = () => {
    const at = matches.indexOf(match)
    const next = [...matches.slice(at + 1), ...matches.slice(0, at)].find(isDue) ?? match
    setSavedId(match.id)
    setSearch({ week, match: String(next.id) }, { replace: true })
  }
  return (
    <>
      <nav className="match-list" aria-label="Matches">
        {matches.map((one) => (
          <Link
            key={one.id}
            href={`/scores?week=${week}&match=${one.id}`}
            className={one.status}
            title={titleOf(one)}
            aria-current={one === match}
          >
            <b>{pairText(one.lane)}</b>
            <bdi className="truncate">{titleOf(one)}</bdi>
            <span className="sr-only">{STATUS_WORDS[one.status]}</span>
          </Link>
        ))}
      </nav>
      <Alert tone="good">
        {saved && (
          <>
            Saved: <Link href={`/matches/${saved.id}`}>{titleOf(saved)}</Link>.{' '}
            {!matches.some(isDue) && <Link href={`/?week=${week}`}>The week is in: see the standings.</Link>}
          </>
        )}
      </Alert>
      <MatchForm key={match.id} match={match} recap={recap} takesFocus={saved !== undefined} onSaved={goOn} />
      <Marks />
    </>
  )
}

function WeekOfPaper({ week, choose }: { week: number; choose(week: number): void }) {
  const recap = useBooks(getRecap, { league: useLeague().id, week })
  const [isAdding, setAdding] = useState(false)
  return (
    <section className="card stack">
      <header className="row">
        <h2 className="grow">Scores from paper</h2>
        <Action look="small" onClick={() => setAdding(true)}>
          Add a substitute
        </Action>
        <WeekPicker week={week} onChange={choose} />
      </header>
      <Loaded query={recap}>{(read) => <WeekGrid key={read.week.number} recap={read} />}</Loaded>
      {isAdding && <TeamDialog squad="substitutes" onDone={() => setAdding(false)} />}
    </section>
  )
}

export function PaperPage() {
  const { matches, latestWeek, nextWeek } = useLeague()
  const [due] = useState(matches.some((match) => match.week === latestWeek && isDue(match)) ? latestWeek : nextWeek)
  const [week, choose] = useWeek(due)
  return week > 0 ? <WeekOfPaper week={week} choose={choose} /> : <Empty title="No schedule yet" />
}
