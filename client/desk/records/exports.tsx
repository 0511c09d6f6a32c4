import { useState } from 'react'
import { listLeagues } from '../../../shared/api/leagues.ts'
import { exportAverages, exportGames, exportLog } from '../../../shared/api/records.ts'
import { Download, TABLE_FORMATS } from '../../books/keeping/download.tsx'
import { LeagueDownloads } from '../../books/keeping/league-downloads.tsx'
import { urlOf } from '../../live/call.ts'
import { useRead } from '../../live/queries.ts'
import { Field, SelectField } from '../../ui/field.tsx'

function LeagueExports() {
  const { leagues = [] } = useRead(listLeagues).data ?? {}
  const [chosen, setChosen] = useState<number>()
  const league = leagues.find(({ id }) => id === chosen) ?? leagues[0]
  if (!league) return null
  return (
    <section className="card stack">
      <h2>Take a league out</h2>
      <SelectField label="League" value={league.id} onChange={({ target }) => setChosen(Number(target.value))}>
        {leagues.map(({ id, name, season }) => (
          <option key={id} value={id}>
            {name}, {season}
          </option>
        ))}
      </SelectField>
      <LeagueDownloads league={league.id} />
    </section>
  )
}

export function Exports() {
  const [span, setSpan] = useState<{ from?: string; to?: string }>({})
  const day = (end: 'from' | 'to', label: string) => (
    <Field
      className="grow"
      label={label}
      type="date"
      max="9999-12-31"
      onChange={({ target }) => setSpan({ ...span, [end]: target.value || undefined })}
    />
  )
  return (
    <div className="stack">
      <section className="card stack">
        <h2>Take scores out</h2>
        <div className="row">
          {day('from', 'From (optional)')}
          {day('to', 'To (optional)')}
        </div>
        <ul className="plain ruled">
          <Download
            title="Games"
            hint="A row for each game."
            formats={[...TABLE_FORMATS, 'txt']}
            urlFor={(format) => urlOf(exportGames, { ...span, format })}
          />
          <Download
            title="Averages"
            hint="Every bowler on file."
            formats={TABLE_FORMATS}
            urlFor={(format) => urlOf(exportAverages, { ...span, format })}
          />
          <Download
            title="The whole log"
            hint="Every ball and correction, of all dates."
            formats={['jsonl']}
            urlFor={() => urlOf(exportLog)}
          />
        </ul>
      </section>
      <LeagueExports />
    </div>
  )
}
