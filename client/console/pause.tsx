import type { Intent } from '../../shared/lane/commands.ts'
import { holes, isComplete } from '../../shared/lane/line.ts'
import { isLastGame } from '../../shared/lane/roll.ts'
import type { Party } from '../../shared/lane/state.ts'
import { SheetLink } from '../device/sheet-link.tsx'
import { useLink } from '../live/hooks.ts'
import type { Question } from './queue/choices.ts'
import type { Entry } from './queue/entry.ts'
import type { Outbox } from './queue/outbox.ts'
import { WaitingList } from './waiting-list.tsx'

interface Props {
  party: Party
  act(intent: Intent): void
}

export function Practice({ party, act }: Props) {
  return (
    <div className="pause">
      <h3 className="sign">Practice</h3>
      <p>No balls are scored yet.{party.match && ' Under Line-up, mark who is absent, late or substituted.'}</p>
      <button type="button" className="button large accent" onClick={() => act({ type: 'practice', on: false })}>
        Start scoring
      </button>
    </div>
  )
}

export const NobodyUp = () => (
  <div className="pause">
    <h3 className="sign">Nobody is up</h3>
    <p>Everyone is absent or sitting out. Under Line-up, bring in whoever is here.</p>
  </div>
)

export function GameOver({ party, act }: Props) {
  const { number, lines } = party.current
  const unfinished = lines.filter((line) => !line.left && !isComplete(line))
  const isPhone = useLink().hello?.you.parties.includes(party.id)
  return (
    <div className="pause">
      <h3 className="sign">Game {number} is over</h3>
      {unfinished.map((line) => (
        <p key={line.seat.id}>
          <bdi>{line.seat.name}</bdi> {holes(line).length > 0 ? 'has a frame that waits for a ball' : 'has frames left'}
          . Until they finish, their game counts in no average.
        </p>
      ))}
      {isLastGame(party) ? (
        <p>
          {party.match
            ? 'That was the last game of the match.'
            : 'That was the last game booked. Call the desk for more.'}
        </p>
      ) : (
        <button type="button" className="button large accent" onClick={() => act({ type: 'nextGame', after: number })}>
          Start game {number + 1}
        </button>
      )}
      {isPhone && <SheetLink lane={party.lane} party={party.id} className="button quiet" />}
    </div>
  )
}

export function Asking({ question, waiting, outbox }: { question: Question; waiting: Entry[]; outbox: Outbox }) {
  return (
    <div className="pause asking">
      <div role="alert">
        <h3 className="sign">{question.title}</h3>
        <p>{question.detail}</p>
      </div>
      {question.choices.map(({ label, before, next }) => (
        <button key={label} type="button" className="button large" onClick={() => outbox.resolve(before, next)}>
          {label}
        </button>
      ))}
      {(waiting.length > 1 || waiting[0]?.doubt?.kind === 'restored') && (
        <WaitingList entries={waiting} onDiscard={() => outbox.resolve(waiting, [])} />
      )}
    </div>
  )
}
