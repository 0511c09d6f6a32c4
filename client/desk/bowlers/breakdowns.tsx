import { figure } from '../../../shared/counts.ts'
import { IMPORTED, OPEN_PLAY } from '../../../shared/stats/bowled.ts'
import type { CareerFilter } from '../../../shared/stats/career.ts'
import type { Career, Group } from '../../../shared/stats/schemas.ts'
import { SelectField } from '../../ui/field.tsx'
import { Table } from '../../ui/table.tsx'
import { useChoices } from '../shell/use-choices.ts'

interface Breakdown {
  by: keyof CareerFilter
  title: string
  groups: Group[]
  nameOf(key: number): string
}

const seasonName = (year: number) => (year === 0 ? 'No date' : `${year}–${String(year + 1).slice(2)}`)

export function breakdownsOf(career: Career, leagues: { id: number; name: string }[]): Breakdown[] {
  const names = [...leagues, { id: OPEN_PLAY, name: 'Open play' }, { id: IMPORTED, name: 'Imported games' }]
  const leagueName = (key: number) => names.find(({ id }) => id === key)?.name ?? ''
  const all: Breakdown[] = [
    { by: 'league', title: 'League', groups: career.byLeague.toReversed(), nameOf: leagueName },
    { by: 'season', title: 'Season', groups: career.bySeason, nameOf: seasonName },
    { by: 'lane', title: 'Lane', groups: career.byLane, nameOf: (lane) => `Lane ${lane}` },
  ]
  return all.filter(({ groups }) => groups.length > 0)
}

export function Filters({ breakdowns }: { breakdowns: Breakdown[] }) {
  const { text, choose } = useChoices<keyof CareerFilter>()
  return (
    <search className="row">
      {breakdowns.map(({ by, title, groups, nameOf }) => (
        <SelectField
          key={by}
          label={title}
          value={text(by) ?? ''}
          onChange={({ target }) => choose({ [by]: target.value })}
        >
          <option value="">All {by}s</option>
          {groups.map(({ key }) => (
            <option key={key} value={key}>
              {nameOf(key)}
            </option>
          ))}
        </SelectField>
      ))}
    </search>
  )
}

export function Breakdowns({ breakdowns }: { breakdowns: Breakdown[] }) {
  const { number } = useChoices<keyof CareerFilter>()
  return (
    <div className="columns">
      {breakdowns.map(({ by, title, groups, nameOf }) => (
        <div key={by} className="card">
          <Table
            caption={`By ${by}`}
            columns={[
              { title, holds: 'name', cell: ({ key }) => <bdi>{nameOf(key)}</bdi> },
              { title: 'Games', cell: ({ games }) => figure(games) },
              { title: 'Average', cell: ({ average }) => average },
              { title: 'High', cell: ({ highGame }) => highGame?.score },
            ]}
            rows={groups}
            keyOf={({ key }) => key}
            rowClass={({ key }) => number(by) === key && 'marked'}
          />
        </div>
      ))}
    </div>
  )
}
