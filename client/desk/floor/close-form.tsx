import { screensTopic } from '../../../shared/api/screens.ts'
import { billForLines, bowlersOf, linesBowled, visitOf } from '../../../shared/floor/bill.ts'
import { BAKER_LINE, isUnderWay } from '../../../shared/lane/game.ts'
import type { Party } from '../../../shared/lane/state.ts'
import { MINUTE } from '../../../shared/time.ts'
import type { EditorProps } from '../../editors/send.ts'
import { useTopic } from '../../live/hooks.ts'
import { Alert } from '../../ui/alert.tsx'
import { Form } from '../../ui/form.tsx'
import { Table } from '../../ui/table.tsx'
import { useClock } from '../shell/alley.ts'
import { BillFigures } from './bill.tsx'
import { consolesOf } from './screen-marks.tsx'
import { duration } from './words.ts'

/** For a party that splits the bill. */
function Shares({ party }: { party: Party }) {
  const lines = linesBowled(party)
  const payers = bowlersOf(party)
  if (payers.length < 2 || lines.length === 0 || lines.some(({ seat }) => seat.id === BAKER_LINE)) return null
  const shares = payers.map(({ id, name }) => ({
    id,
    name,
    ...billForLines(lines.filter(({ seat }) => seat.id === id)),
  }))
  return (
    <Table
      columns={[
        { title: 'Bowler', holds: 'name', cell: ({ name }) => <bdi>{name}</bdi> },
        { title: 'Games', cell: ({ games }) => games },
        { title: 'Extra frames', cell: ({ frames }) => frames },
      ]}
      rows={shares}
      keyOf={({ id }) => id}
    />
  )
}

export function CloseForm({ party, send, onDone }: EditorProps & { onDone(): void }) {
  const now = useClock().now()
  const offline = consolesOf(useTopic(screensTopic)?.screens ?? [], party.lane).filter(({ connected }) => !connected)
  const over = Math.floor((now - (party.limit.until ?? now)) / MINUTE)
  return (
    <Form action={`Close lane ${party.lane}`} onSubmit={() => send({ type: 'close' }).then(onDone)}>
      <BillFigures bill={visitOf(party, now)} />
      <Shares party={party} />
      <Alert tone="warn">{over > 0 && `They are ${duration(over)} past the time that they bought.`}</Alert>
      <Alert tone="warn">
        {isUnderWay(party.current) &&
          `Game ${party.current.number} is not over. Unfinished scores are kept, and count in no average.`}
      </Alert>
      <Alert>
        {offline.length > 0 &&
          `Offline: ${offline.map(({ label }) => label).join(', ')}. It may hold balls that are not counted here. ` +
            'If so, they come to the desk for a decision when it is back.'}
      </Alert>
    </Form>
  )
}
