import { useState } from 'react'
import { getStandings } from '../../../shared/api/league-reports.ts'
import { plainName } from '../../../shared/history/names.ts'
import type { BowlerStanding, Standings } from '../../../shared/league/result-schemas.ts'
import { byName } from '../../../shared/league/team-standings.ts'
import { Empty } from '../../ui/empty.tsx'
import { Loaded } from '../../ui/loaded.tsx'
import { type Column, Table } from '../../ui/table.tsx'
import { useLeague } from '../league-context.ts'
import { useBooks } from '../use-books.ts'
import { AVERAGE_LEGEND, bowlerColumns } from './bowler-columns.tsx'
import { Sheet, useAsOf } from './sheet.tsx'

type Order = (a: BowlerStanding, b: BowlerStanding) => number

/** The standings come best league average first, and sorting keeps that order among equals. */
const ORDERS = new Map<string, Order>([
  ['league average', () => 0],
  ['name', (a, b) => byName(a.bowler, b.bowler)],
  ['team', (a, b) => Number(a.team === null) - Number(b.team === null) || byName(a.team ?? '', b.team ?? '')],
  ['high game', (a, b) => (b.highGame ?? 0) - (a.highGame ?? 0)],
  ['high series', (a, b) => (b.highSeries ?? 0) - (a.highSeries ?? 0)],
  ['points', (a, b) => b.points - a.points],
])

function AverageTable({ standings, order, sought }: { standings: Standings; order: string; sought: string }) {
  const { name, ...figures } = bowlerColumns(standings)
  const columns: Column<BowlerStanding>[] = [
    name,
    { title: 'Team', holds: 'text', minor: true, cell: (row) => <bdi>{row.team ?? 'Substitute'}</bdi> },
    {
      title: 'Division',
      holds: 'text',
      minor: true,
      hidden: standings.bowlers.every((row) => row.division === null),
      cell: (row) => <bdi>{row.division}</bdi>,
    },
    ...Object.values(figures),
  ]
  const rows = standings.bowlers
    .filter((row) => plainName(`${row.bowler} ${row.team ?? ''}`).includes(plainName(sought)))
    .sort(ORDERS.get(order))
  if (rows.length === 0) return <Empty title={sought ? 'Nobody of that name' : 'No bowlers yet'} />
  return (
    <>
      <Table caption={`By ${order}`} columns={columns} rows={rows} keyOf={(row) => row.id} />
      <p className="muted small">Averages and handicaps are those for the next night. {AVERAGE_LEGEND}</p>
    </>
  )
}

export function AveragesPage() {
  const { week, picker } = useAsOf()
  const standings = useBooks(getStandings, { league: useLeague().id, week })
  const [order, setOrder] = useState('league average')
  const [sought, setSought] = useState('')
  const controls = (
    <>
      <input
        type="search"
        aria-label="Find a bowler or team"
        placeholder="Find a bowler or team"
        value={sought}
        onChange={(event) => setSought(event.target.value)}
      />
      <select aria-label="Order" value={order} onChange={(event) => setOrder(event.target.value)}>
        {[...ORDERS.keys()].map((name) => (
          <option key={name} value={name}>
            By {name}
          </option>
        ))}
      </select>
      {picker}
    </>
  )
  return (
    <Sheet title="Averages" week={standings.data?.week} controls={controls}>
      <Loaded query={standings}>{(read) => <AverageTable standings={read} order={order} sought={sought} />}</Loaded>
    </Sheet>
  )
}
