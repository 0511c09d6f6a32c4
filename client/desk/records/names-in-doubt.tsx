import type { AskedName, ImportChoices, Preview } from '../../../shared/sheet/import-schemas.ts'
import { SelectField } from '../../ui/field.tsx'

export interface Choosing {
  choices: ImportChoices
  onChoose(choices: Partial<ImportChoices>): void
}

const NEW = 'new'

const labelOf = ({ id, name }: AskedName['candidates'][number], all: AskedName['candidates']) =>
  all.some((other) => other.id !== id && other.name === name) ? `${name} (no. ${id})` : name

export function NamesInDoubt({ preview, choices: { names = [], near }, onChoose }: Choosing & { preview: Preview }) {
  if (preview.names.length === 0) return null
  const choose = (name: string, value: string) =>
    onChoose({
      names: [...names.filter((other) => other.name !== name), { name, bowler: value === NEW ? null : Number(value) }],
    })
  const valueFor = (asked: AskedName) => {
    const { bowler } = names.find(({ name }) => name === asked.key) ?? asked
    return bowler === null ? NEW : (bowler ?? '')
  }
  return (
    <section className="card stack">
      <div className="row">
        <h2 className="grow">Who are these?</h2>
        <button
          type="button"
          className="button small"
          aria-pressed={near === 'known'}
          onClick={() => onChoose({ near: 'known' })}
        >
          The rest are the bowlers on file
        </button>
        <button
          type="button"
          className="button small"
          aria-pressed={near === 'new'}
          onClick={() => onChoose({ near: 'new' })}
        >
          The rest are new
        </button>
      </div>
      <p className="muted">Each is spelled much like a bowler on file, or shares a name with more than one.</p>
      <div className="grid">
        {preview.names.map((asked) => (
          <SelectField
            key={asked.key}
            label={asked.name}
            value={valueFor(asked)}
            onChange={({ target }) => choose(asked.key, target.value)}
          >
            <option value="" disabled>
              Choose…
            </option>
            {asked.candidates.map((candidate) => (
              <option key={candidate.id} value={candidate.id}>
                {labelOf(candidate, asked.candidates)}
              </option>
            ))}
            <option value={NEW}>A new bowler</option>
          </SelectField>
        ))}
      </div>
    </section>
  )
}
