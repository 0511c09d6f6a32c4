import './bill.css'
import type { Bill } from '../../../shared/floor/schemas.ts'
import { duration } from './words.ts'

export function BillFigures({ bill }: { bill: Bill }) {
  const figures = {
    Bowlers: bill.bowlers,
    Games: bill.games,
    'Extra frames': bill.frames,
    Time: duration(bill.minutes),
  }
  return (
    <dl className="row bill">
      {Object.entries(figures).map(([title, figure]) => (
        <div key={title} className="stat">
          <dt>{title}</dt>
          <dd>{figure}</dd>
        </div>
      ))}
    </dl>
  )
}
