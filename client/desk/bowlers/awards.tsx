import { figure } from '../../../shared/counts.ts'
import type { AwardKind, Career } from '../../../shared/stats/schemas.ts'
import { GameLink } from '../history/links.tsx'
import { useClock } from '../shell/alley.ts'

const TITLES: Record<AwardKind, string> = {
  game300: 'Perfect game',
  game250: '250 game',
  game200: '200 game',
  series700: '700 series',
  series600: '600 series',
  cleanGame: 'Clean game',
  allSpares: 'All spares',
  dutch200: 'Dutch 200',
  bigSplit: 'Big split made',
  overAverage: '50 over average',
  personalBest: 'Personal best',
}

const AT_FIRST = 6

function Latest({ awards }: Pick<Career, 'awards'>) {
  const { day } = useClock()
  return (
    <table className="table compact">
      <tbody>
        {awards.map((award, index) => (
          <tr key={index}>
            <th scope="row">
              {TITLES[award.kind]}
              <div className="muted small award-detail">{award.detail}</div>
            </th>
            <td className="num">{award.score}</td>
            <td className="num small">
              <GameLink of={award}>{award.date ? day(award.date) : 'No date'}</GameLink>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  )
}

export const Awards = ({ career: { awards, awardCounts } }: { career: Career }) => (
  <section className="card stack">
    <h2>Awards</h2>
    {awards.length === 0 ? (
      <p className="muted">None yet. A clean game, a 200 or a big split made earns the first.</p>
    ) : (
      <>
        <ul className="plain row tight" aria-label="Awards earned">
          {awardCounts.map(({ kind, count }) => (
            <li key={kind} className="badge warn">
              {TITLES[kind]} × {figure(count)}
            </li>
          ))}
        </ul>
        <Latest awards={awards.slice(0, AT_FIRST)} />
      </>
    )}
    {awards.length > AT_FIRST && (
      <details>
        <summary>The {awards.length - AT_FIRST} before these</summary>
        <Latest awards={awards.slice(AT_FIRST)} />
      </details>
    )}
  </section>
)
