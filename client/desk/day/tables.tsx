import { Link } from 'wouter'
import { totalOf } from '../../../shared/floor/bill.ts'
import type { Bill, Visit } from '../../../shared/floor/schemas.ts'
import { duration, namesInARow } from '../floor/words.ts'
import { useClock } from '../shell/alley.ts'

const SOLD: Record<Visit['sold'], string> = { games: 'Games', time: 'Time', open: 'Open', league: 'League' }

const Headings = ({ words, figures = [] }: { words: string[]; figures?: string[] }) => (
  <thead>
    <tr>
      {[...words, ...figures, 'Bowlers', 'Games', 'Extra frames', 'Time'].map((title) => (
        <th key={title} scope="col" className={words.includes(title) ? undefined : 'num'}>
          {title}
        </th>
      ))}
    </tr>
  </thead>
)

const Figures = ({ bill }: { bill: Bill }) => (
  <>
    <td className="num">{bill.bowlers}</td>
    <td className="num">{bill.games}</td>
    <td className="num">{bill.frames}</td>
    <td className="num">{duration(bill.minutes)}</td>
  </>
)

export const Totals = ({ visits }: { visits: Visit[] }) => (
  <table className="table compact" aria-label="Totals">
    <Headings words={['Sold as']} figures={['Parties']} />
    <tbody>
      {Object.entries(SOLD).map(([sold, words]) => {
        const some = visits.filter((visit) => visit.sold === sold)
        return (
          some.length > 0 && (
            <tr key={sold}>
              <th scope="row">{words}</th>
              <td className="num">{some.length}</td>
              <Figures bill={totalOf(some)} />
            </tr>
          )
        )
      })}
    </tbody>
  </table>
)

export function Parties({ visits, total }: { visits: Visit[]; total: Bill }) {
  const { time } = useClock()
  return (
    <table className="table compact" aria-label="Parties">
      <Headings words={['Party', 'Lane', 'Sold as']} figures={['Opened', 'Closed']} />
      <tbody>
        {visits.map((visit) => (
          <tr key={visit.party}>
            <td>
              <Link href={`/history/${visit.party}`}>{visit.title || namesInARow(visit.names) || 'Nobody'}</Link>
            </td>
            <td>{[...visit.earlierLanes, visit.lane].join('\u00a0→\u00a0')}</td>
            <td>{SOLD[visit.sold]}</td>
            <td className="num">{time(visit.openedAt)}</td>
            <td className="num">
              {visit.closedAt ? time(visit.closedAt) : <span className="badge good">in play</span>}
            </td>
            <Figures bill={visit} />
          </tr>
        ))}
      </tbody>
      <tbody>
        <tr className="marked">
          <th scope="row" colSpan={5}>
            Total
          </th>
          <Figures bill={total} />
        </tr>
      </tbody>
    </table>
  )
}
