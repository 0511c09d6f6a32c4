import '../books.css'
import type { ReactNode } from 'react'
import { classes } from '../../ui/classes.ts'

export interface SheetColumn<Row> {
  title: string
  cell(row: Row): ReactNode
  /** A name heads its row, and text is set left. The rest are figures. */
  holds?: 'name' | 'text'
  /** Left off a phone. */
  minor?: boolean
  hidden?: boolean
}

interface SheetTableProps<Row> {
  caption: ReactNode
  columns: readonly SheetColumn<Row>[]
  rows: readonly Row[]
  keyOf(row: Row): string | number
  rowClass?(row: Row): string | false
  className?: string
}

const lookOf = ({ holds, minor }: Pick<SheetColumn<never>, 'holds' | 'minor'>) =>
  classes(holds ?? 'num', minor && 'minor')

export function SheetTable<Row>({ caption, columns, rows, keyOf, rowClass, className }: SheetTableProps<Row>) {
  const shown = columns.filter(({ hidden }) => !hidden)
  return (
    <table className={classes('table compact', className)}>
      <caption>{caption}</caption>
      <thead>
        <tr>
          {shown.map((column) => (
            <th key={column.title} scope="col" className={lookOf(column)}>
              {column.title}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={keyOf(row)} className={rowClass?.(row) || undefined}>
            {shown.map((column) => {
              const Cell = column.holds === 'name' ? 'th' : 'td'
              return (
                <Cell key={column.title} scope={Cell === 'th' ? 'row' : undefined} className={lookOf(column)}>
                  {column.cell(row)}
                </Cell>
              )
            })}
          </tr>
        ))}
      </tbody>
    </table>
  )
}
