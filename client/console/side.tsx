import { useSignal } from '../live/hooks.ts'
import { Empty } from '../ui/empty.tsx'
import { Loading } from '../ui/loaded.tsx'
import { FreeLane } from './free-lane.tsx'
import type { Keeper } from './queue/keeper.ts'
import type { Outbox } from './queue/outbox.ts'
import { Scoring } from './scoring.tsx'

export interface SideProps {
  number: number
  keeper: Keeper
  outbox: Outbox
  isPair: boolean
  hasKeyboard: boolean
}

/** One lane of the page. */
export function Side(props: SideProps) {
  const { number, keeper } = props
  const { lane, problem, waiting, question } = useSignal(keeper.kept)
  if (lane?.party) return <Scoring key={lane.party.id} {...props} {...{ party: lane.party, waiting, question }} />
  return (
    <section className="page narrow scroll" aria-label={`Lane ${number}`}>
      {lane && <FreeLane number={number} send={keeper.send} />}
      {problem && (
        <Empty title={`Lane ${number}`}>
          {problem.message} <a href="/">See all lanes</a>
        </Empty>
      )}
      {!lane && !problem && <Loading />}
    </section>
  )
}
