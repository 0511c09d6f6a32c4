import type { Entrant } from '../../../shared/lane/commands.ts'
import { HANDICAP_INPUT, noTapSelect } from '../../editors/seat-inputs.tsx'

export type Listed = Entrant & { key: number; name: string }

function Row({ entrant, onChange, onRemove }: { entrant: Listed; onChange(next: Listed): void; onRemove(): void }) {
  const { id, name, handicap, noTap, bumpers = false, onFile = false } = entrant
  const set = (changed: Partial<Entrant>) => onChange({ ...entrant, ...changed, name })
  return (
    <tr>
      <th scope="row" className="truncate">
        <bdi>{name}</bdi>
      </th>
      <td>
        <input
          {...HANDICAP_INPUT}
          aria-label={`Handicap for ${name}`}
          placeholder="0"
          defaultValue={handicap}
          onChange={({ target }) => set({ handicap: Number(target.value) })}
        />
      </td>
      <td>
        <select aria-label={`No-tap for ${name}`} {...noTapSelect(noTap, (count) => set({ noTap: count }))} />
      </td>
      <td>
        <input
          type="checkbox"
          aria-label={`Bumpers for ${name}`}
          checked={bumpers}
          onChange={() => set({ bumpers: !bumpers })}
        />
      </td>
      <td>
        {id === undefined ? (
          <input
            type="checkbox"
            aria-label={`Keep ${name} on file`}
            checked={onFile}
            onChange={() => set({ onFile: !onFile })}
          />
        ) : (
          <span className="badge good">on file</span>
        )}
      </td>
      <td>
        <button type="button" className="button small quiet cross" aria-label={`Remove ${name}`} onClick={onRemove}>
          ×
        </button>
      </td>
    </tr>
  )
}

export function Entrants({ entrants, onChange }: { entrants: Listed[]; onChange(entrants: Listed[]): void }) {
  if (entrants.length === 0) return null
  return (
    <table className="table compact entrants">
      <thead>
        <tr>
          {['Bowler', 'Handicap', 'No-tap', 'Bumpers', 'Keep on file'].map((title) => (
            <th key={title} scope="col">
              {title}
            </th>
          ))}
          <th scope="col">
            <span className="sr-only">Remove</span>
          </th>
        </tr>
      </thead>
      <tbody>
        {entrants.map((entrant, index) => (
          <Row
            key={entrant.key}
            entrant={entrant}
            onChange={(next) => onChange(entrants.with(index, next))}
            onRemove={() => onChange(entrants.toSpliced(index, 1))}
          />
        ))}
      </tbody>
    </table>
  )
}
