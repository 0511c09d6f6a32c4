import { ENCODINGS } from '../../../shared/sheet/encodings.ts'
import { nameOfColumn } from '../../../shared/sheet/report.ts'
import { COLUMN_ROLES, type ColumnRole, labelOf } from '../../../shared/sheet/roles.ts'
import { classes } from '../../ui/classes.ts'
import { SelectField } from '../../ui/field.tsx'
import type { Answering } from './questions.tsx'

export function Columns({ report, answers, onAnswer }: Answering) {
  const { columns: assigned = [], encoding = '' } = answers
  const assign = (column: string, role: ColumnRole) =>
    onAnswer({ columns: [...assigned.filter((other) => other.column !== column), { column, role }] })
  return (
    <section className="card stack">
      <h2>{report.layout === 'lines' ? 'How the file is read' : 'What the columns hold'}</h2>
      {report.layout === 'lines' ? (
        <p>A game a line, after a name and a date where it has them.</p>
      ) : (
        <div className="grid import-columns">
          {report.columns.map((column) => (
            <SelectField
              key={column.letter}
              className={classes(column.role === 'none' && 'passed')}
              label={nameOfColumn(column)}
              hint={column.sample || 'Empty'}
              value={assigned.find((other) => other.column === column.letter)?.role ?? column.role}
              onChange={({ target }) => assign(column.letter, target.value as ColumnRole)}
            >
              {COLUMN_ROLES.map((role) => (
                <option key={role} value={role}>
                  {labelOf(role)}
                </option>
              ))}
            </SelectField>
          ))}
        </div>
      )}
      <div className="row">
        <SelectField
          label="Letters"
          hint="Change this if names in a text file look wrong."
          value={encoding}
          onChange={({ target }) => onAnswer({ encoding: target.value || undefined })}
        >
          {Object.entries({ 'Unicode or Western': '', ...ENCODINGS }).map(([label, name]) => (
            <option key={name} value={name}>
              {label}
            </option>
          ))}
        </SelectField>
      </div>
    </section>
  )
}
