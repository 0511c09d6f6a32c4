import { useQuery } from '@tanstack/react-query'
import type { ListedBowler } from '../../../shared/api/bowlers.ts'
import { noteOn } from '../../editors/bowler-picker.tsx'
import { useLeague } from '../league-context.ts'
import { useNamesakes } from './namesakes.ts'
import type { RosterLine } from './roster-draft.ts'

const NEW = 'new'

/** Says who a typed name is taken for, and offers the others that it might be. */
export function WhoIsIt({ line, onChoose }: { line: RosterLine; onChoose(id: number | undefined): void }) {
  const { bowlers, teamName } = useLeague()
  const { lookUp } = useNamesakes()
  const found = useQuery({ queryKey: ['namesakes', line.key], queryFn: () => lookUp(line.name) }).data
  if (!found) return null
  if (found.namesakes.length === 0) return <span className="badge">New</span>
  const chosen = line.who === 'chosen' ? (line.id ?? NEW) : found.presumed
  function describe(bowler: ListedBowler) {
    const member = bowlers.find(({ id }) => id === bowler.id)
    if (!member) return `On file, ${noteOn(bowler)}`
    return member.team === null ? 'The substitute' : `The one on ${teamName(member.team)}`
  }
  return (
    <select
      aria-label={`Which ${line.name}`}
      aria-invalid={chosen === undefined}
      value={chosen ?? ''}
      onChange={({ target }) => onChoose(target.value === NEW ? undefined : Number(target.value))}
    >
      {chosen === undefined && <option value="">Which one?</option>}
      {found.namesakes.map((bowler) => (
        <option key={bowler.id} value={bowler.id}>
          {describe(bowler)}
        </option>
      ))}
      <option value={NEW}>Someone new of this name</option>
    </select>
  )
}
