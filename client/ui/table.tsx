import type { ReactNode } from 'react'
import { classes } from './classes.ts'

export interface Column<Row> {
  title: string
  cell(row: Row): ReactNode
  /** A name heads its row, and text is set left. The rest are figures. */
  holds?: 'name' | 'text'
  /** A class for its cells. */
  look?: string
  /** Left off a league's sheets on a phone. */
  minor?: boolean
  hidden?: boolean
}

interface TableProps<Row> {
  caption?: ReactNode
  /** Names a table that has no caption, for a screen reader. */
  label?: string
  columns: readonly Column<Row>[]
  rows: readonly Row[]
  keyOf(row: Row): string | number
  rowClass?(row: Row): string | false
  roomy?: boolean
  className?: string
  /** Its foot. */
  children?: ReactNode
}

const kindOf = ({ holds, minor }: Pick<Column<never>, 'holds' | 'minor'>) => classes(holds ?? 'num', minor && 'minor')

export function Table<Row>(props: TableProps<Row>) {
  const { caption, label, columns, rows, keyOf, rowClass, roomy, className, children } = props
  const shown = columns.filter(({ hidden }) => !hidden)
  return (
    <table className={classes('table', !roomy && 'compact', className)} aria-label={label}>
      {caption && <caption>{caption}</caption>}
      <thead>
        <tr>
          {shown.map((column) => (
            <th key={column.title} scope="col" className={kindOf(column)}>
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
                <Cell
                  key={column.title}
                  scope={Cell === 'th' ? 'row' : undefined}
                  className={classes(kindOf(column), column.look)}
                >
                  {column.cell(row)}
                </Cell>
              )
            })}
          </tr>
        ))}
      </tbody>
      {children}
    </table>
  )
}
