import type { ReactNode } from 'react'
import { Link } from 'wouter'
import type { League } from '../../../shared/api/leagues.ts'
import { isBowling } from '../../../shared/league/books.ts'
import type { Week } from '../../../shared/league/schemas.ts'
import { Empty } from '../../ui/empty.tsx'
import { type Column, Table } from '../../ui/table.tsx'
import { type OpenLeague, useLeague } from '../league-context.ts'
import { pairText, STATUS_WORDS, weekText } from '../wording.ts'
import { Sheet } from './sheet.tsx'

type Scheduled = League['matches'][number]

export const matchesOf = (league: OpenLeague, week: number): Scheduled[] =>
  league.matches.filter((match) => match.week === week).sort((a, b) => (a.lane ?? 0) - (b.lane ?? 0))

function Pairing({ match, place }: { match: Scheduled; place: number }) {
  const { teams, teamName } = useLeague()
  const isThere = (id: number | null) =>
    isBowling(
      teams.find((team) => team.id === id),
      match.week,
    )
  const [first, second] = match.teams.map((id) => <bdi key={id}>{teamName(isThere(id) ? id : null)}</bdi>)
  if (match.teams.every((id) => id === null)) return `Places ${place} and ${place + 1}`
  const names = (
    <>
      {first} <span className="muted">v</span> {second}
    </>
  )
  if (match.status === 'scheduled') return names
  return (
    <>
      <Link href={`/matches/${match.id}`}>{names}</Link>{' '}
      {match.status !== 'final' && <span className="badge warn">{STATUS_WORDS[match.status]}</span>}
    </>
  )
}

/** One week's lane assignments. */
export function WeekMatches({ week, lead, action }: { week: Week; lead?: string; action?: ReactNode }) {
  const matches = matchesOf(useLeague(), week.number)
  const columns: Column<Scheduled>[] = [
    { title: 'Lanes', holds: 'text', cell: (match) => pairText(match.lane) },
    {
      title: 'Match',
      holds: 'name',
      cell: (match) => <Pairing match={match} place={matches.indexOf(match) * 2 + 1} />,
    },
  ]
  const caption = (
    <span className="row tight">
      <span>
        {lead}
        {weekText(week)}
      </span>
      {week.positionRound && (
        <span className="badge warn">Position round{matches.some((match) => match.tentative) && ', as it stands'}</span>
      )}
      {week.restartsPoints && <span className="badge good">Points restart</span>}
      {action}
    </span>
  )
  return (
    <Table className="keep-together" caption={caption} columns={columns} rows={matches} keyOf={(match) => match.id} />
  )
}

export function SchedulePage({ controls, action }: { controls?: ReactNode; action?(week: Week): ReactNode }) {
  const { weeks } = useLeague()
  return (
    <Sheet title="Schedule" controls={controls}>
      {weeks.length === 0 && <Empty title="No schedule yet" />}
      <div className="three-up">
        {weeks.map((week) => (
          <WeekMatches key={week.number} week={week} action={action?.(week)} />
        ))}
      </div>
    </Sheet>
  )
}
