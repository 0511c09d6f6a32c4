import type { Waiting } from '../../../shared/floor/schemas.ts'
import { MOST_BOUGHT } from '../../../shared/lane/limits.ts'
import { Field, SelectField } from '../../ui/field.tsx'

export type Bought = Pick<Waiting, 'games' | 'minutes'>

/** What is being bought, as it is typed. */
interface Terms {
  by: 'open' | 'games' | 'minutes'
  games: string
  minutes: string
}

export const termsOf = ({ games, minutes }: Bought = {}): Terms => ({
  by: minutes ? 'minutes' : games ? 'games' : 'open',
  games: String(games ?? 2),
  minutes: String(minutes ?? 60),
})

export const boughtBy = (terms: Terms): Bought => (terms.by === 'open' ? {} : { [terms.by]: Number(terms[terms.by]) })

export function TermsFields({ terms, onChange }: { terms: Terms; onChange(terms: Terms): void }) {
  const { by } = terms
  return (
    <>
      <SelectField
        label="Play"
        value={by}
        onChange={(event) => onChange({ ...terms, by: event.target.value as Terms['by'] })}
      >
        <option value="open">With no limit</option>
        <option value="games">By games</option>
        <option value="minutes">By time</option>
      </SelectField>
      {by !== 'open' && (
        <Field
          className="count"
          label={by === 'games' ? 'Games' : 'Minutes'}
          type="number"
          required
          min={1}
          max={by === 'games' ? MOST_BOUGHT.games : MOST_BOUGHT.minutes}
          value={terms[by]}
          onChange={(event) => onChange({ ...terms, [by]: event.target.value })}
        />
      )}
    </>
  )
}
