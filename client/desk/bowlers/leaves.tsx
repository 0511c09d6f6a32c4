import { plural } from '../../../shared/counts.ts'
import { leaveName } from '../../../shared/stats/chances.ts'
import type { Rates } from '../../../shared/stats/schemas.ts'
import { PinPicture } from '../../ui/pins.tsx'
import { percent } from './figures.tsx'

export const Leaves = ({ rates: { leaves, leaveGames } }: { rates: Rates }) => (
  <section className="card stack">
    <div>
      <h2>Common leaves</h2>
      <p className="muted small">
        {leaveGames > 0
          ? `From ${plural(leaveGames, 'game')} in which the standing pins were entered.`
          : 'Leaves appear once the scorekeeper taps the pins that stand, in place of a count.'}
      </p>
    </div>
    <ol className="plain grid leaves">
      {leaves.map(({ standing, split, left, tries, made }) => (
        <li key={leaveName(standing)}>
          <PinPicture standing={standing} />
          <div>
            <b>{standing.length === 10 ? 'All ten' : leaveName(standing)}</b>{' '}
            {split && <span className="badge bad">Split</span>}
            <p className="small">Left {plural(left, 'time')}</p>
            <p className="muted small">
              {tries > 0 ? `Made ${made} of ${tries}, ${percent(made, tries)}` : 'No try at it'}
            </p>
          </div>
        </li>
      ))}
    </ol>
  </section>
)
