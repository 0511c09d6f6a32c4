import { useState } from 'react'
import { figure } from '../../../shared/counts.ts'
import type { Remarks } from '../../../shared/sheet/schemas.ts'
import { Table } from '../../ui/table.tsx'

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
        <span className={`badge ${tone}`}>{figure(count)}</span>
      </div>
      <Table
        label={title}
        className="remarks"
        columns={[
          { title: 'Row', holds: 'text', look: 'row-number', hidden: !hasPlaces, cell: ({ row }) => row },
          { title: 'Column', holds: 'text', look: 'column-name', hidden: !hasPlaces, cell: ({ column }) => column },
          { title: 'Reason', holds: 'text', cell: ({ message }) => message },
        ]}
        rows={shown}
        keyOf={({ row, column, message }) => `${row} ${column} ${message}`}
      />
      {shown.length < listed.length ? (
        <button type="button" className="link" onClick={() => setWhole(true)}>
          Show the rest
        </button>
      ) : (
        count > shown.length && <p className="muted">And {figure(count - shown.length)} more.</p>
      )}
    </section>
  )
}
