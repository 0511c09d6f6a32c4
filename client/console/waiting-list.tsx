import { plural } from '../../shared/counts.ts'
import type { Entry } from './queue/entry.ts'

/** Such as "12 balls", or "12 balls, 1 change" with an undo among them. */
export function countWords(entries: readonly Entry[]): string {
  const balls = entries.filter(({ command }) => command.type === 'roll').length
  const changes = entries.length - balls
  return [balls && plural(balls, 'ball'), changes && plural(changes, 'change')].filter(Boolean).join(', ')
}

export function WaitingList({ entries, onDiscard }: { entries: readonly Entry[]; onDiscard(): void }) {
  return (
    <details className="waiting-list">
      <summary>{countWords(entries)} waiting on this device</summary>
      <ol>
        {entries.map(({ command, words }) => (
          <li key={command.id}>{words}</li>
        ))}
      </ol>
      <button type="button" className="button danger" onClick={onDiscard}>
        Discard all of these
      </button>
    </details>
  )
}
