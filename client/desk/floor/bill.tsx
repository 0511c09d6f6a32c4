import './bill.css'
import type { Bill } from '../../../shared/floor/schemas.ts'
import { Stats } from '../../ui/stats.tsx'
import { duration } from './words.ts'

export function BillFigures({ bill }: { bill: Bill }) {
  const figures = {
    Bowlers: bill.bowlers,
    Games: bill.games,
    'Extra frames': bill.frames,
    Time: duration(bill.minutes),
  }
  return <Stats className="row bill" figures={figures} />
}
