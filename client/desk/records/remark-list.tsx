import { useState } from 'react'
import type { Remarks } from '../../../shared/sheet/schemas.ts'

const AT_FIRST = 12

export function RemarkList({ title, tone, remarks }: { title: string; tone: 'bad' | 'warn'; remarks: Remarks }) {
  const [isWhole, setWhole] = useState(false)
  const { count, listed } = remarks
  if (count === 0) return null
  const shown = isWhole ? listed : listed.slice(0, AT_FIRST)
  const hasPlaces = listed.some(({ row, column }) => row || column)
  return (
    <section className="card stack">
      <div className="row">
        <h2>{title}</h2>
        <span className={`badge ${tone}`}>{count.toLocaleString()}</span>
      </div>
      <table className="table compact remarks" aria-label={title}>
        <thead>
          <tr>
            {hasPlaces && (
              <>
                <th>Row</th>
                <th>Column</th>
              </>
            )}
            <th>Reason</th>
          </tr>
        </thead>
        <tbody>
          {shown.map(({ row, column, message }) => (
            <tr key={`${row} ${column} ${message}`}>
              {hasPlaces && (
                <>
                  <td className="row-number">{row}</td>
                  <td className="column-name">{column}</td>
                </>
              )}
              <td>{message}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {shown.length < listed.length ? (
        <button type="button" className="link" onClick={() => setWhole(true)}>
          Show the rest
        </button>
      ) : (
        count > shown.length && <p className="muted">And {(count - shown.length).toLocaleString()} more.</p>
      )}
    </section>
  )
}
