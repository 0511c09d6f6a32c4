import { exportLeague } from '../../../shared/api/records.ts'
import { urlOf } from '../../live/call.ts'
import { Download, TABLE_FORMATS } from './download.tsx'

const TABLES = [
  ['standings', 'Standings'],
  ['averages', 'League averages'],
  ['recaps', 'Recaps'],
  ['sheet', 'Score sheet'],
] as const

export const LeagueDownloads = ({ league }: { league: number }) => (
  <ul className="plain ruled">
    {TABLES.map(([file, title]) => (
      <Download
        key={file}
        title={title}
        formats={TABLE_FORMATS}
        urlFor={(format) => urlOf(exportLeague, { league, file, format })}
      />
    ))}
    <Download
      title="Rules"
      hint="With the score sheet, it imports again to the same standings."
      formats={['json']}
      urlFor={() => urlOf(exportLeague, { league, file: 'rules' })}
    />
  </ul>
)
