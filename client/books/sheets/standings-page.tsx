import { useState } from 'react'
import { getHighs, getRecap, getStandings } from '../../../shared/api/league-reports.ts'
import type { Standings } from '../../../shared/league/result-schemas.ts'
import { rulesInWords } from '../../../shared/league/rules-in-words.ts'
import { Empty } from '../../ui/empty.tsx'
import { Check } from '../../ui/field.tsx'
import { Loaded } from '../../ui/loaded.tsx'
import { useLeague } from '../league-context.ts'
import { useBooks } from '../use-books.ts'
import { HighLeaders } from './high-lists.tsx'
import { Rosters } from './rosters.tsx'
import { WeekMatches } from './schedule-page.tsx'
import { Sheet, useAsOf } from './sheet.tsx'
import { TeamTable } from './team-table.tsx'
import { WeekResults } from './week-results.tsx'

function Results({ week }: { week: number }) {
  const recap = useBooks(getRecap, { league: useLeague().id, week })
  return <Loaded query={recap}>{(read) => <WeekResults {...read} week={read.week.number} />}</Loaded>
}

function Leaders({ week }: { week: number }) {
  const highs = useBooks(getHighs, { league: useLeague().id, week, top: 3 })
  return <Loaded query={highs}>{({ lists }) => <HighLeaders lists={lists} asOf={week} />}</Loaded>
}

function StandingSheet({ standings }: { standings: Standings }) {
  const { week, fromWeek, teams } = standings
  const { weeks, matches } = useLeague()
  const next = weeks.find(({ number }) => number > week)
  if (teams.length === 0) return <Empty title="No teams yet" />
  return (
    <>
      <TeamTable standings={standings} caption={`Team standings${fromWeek > 1 ? `, from week ${fromWeek}` : ''}`} />
      <p className="muted small no-print">Choose any figure to see its arithmetic.</p>
      <div className="two-up">
        {matches.some((match) => match.week === week) && <Results week={week} />}
        {next && <WeekMatches week={next} lead="Next: " />}
      </div>
      {week > 0 && <Leaders week={week} />}
      <Rosters standings={standings} />
      <p className="muted small">{rulesInWords(standings.rules).join(' ')}</p>
    </>
  )
}

export function StandingsPage() {
  const league = useLeague()
  const { week, picker } = useAsOf()
  const [isWhole, setWhole] = useState(false)
  const standings = useBooks(getStandings, { league: league.id, week, part: isWhole ? 'all' : 'current' })
  const isSplit = league.weeks.some(({ number, restartsPoints }) => restartsPoints && number <= week)
  const controls = (
    <>
      {isSplit && <Check label="Whole season" checked={isWhole} onChange={() => setWhole(!isWhole)} />}
      {picker}
    </>
  )
  return (
    <Sheet title="Standings" week={standings.data?.week} controls={controls}>
      <Loaded query={standings}>{(read) => <StandingSheet standings={read} />}</Loaded>
    </Sheet>
  )
}
