import { explainAverage, explainContest, explainHandicap, explainPlace } from '../../../shared/league/explain.ts'
import type { Counted, Side } from '../../../shared/league/result-schemas.ts'
import { isScratch } from '../../../shared/league/rules.ts'
import type { Rules } from '../../../shared/league/schemas.ts'
import { groupBy, sumOf } from '../../../shared/lists.ts'
import { pointsText } from '../../ui/points.ts'
import { Figure } from '../arithmetic.tsx'
import { useLeague } from '../league-context.ts'
import { shortDate } from '../wording.ts'
import { scoreText } from './score-text.ts'
import { hasBowled, type PinsOf, SeriesFigure, SidePoints, TeamGameFigure, Winning } from './side-figures.tsx'

interface SideProps {
  side: Side
  rules: Rules
}

type Bowled = Counted & { game: number }

/** A line for each bowler in each place, so that a substitute stands under the bowler they replace. */
function linesOf(side: Side): Bowled[][] {
  const all = side.games.flatMap(({ game, places }) => places.map((place) => ({ ...place, game })))
  const inOrder = all.sort((a, b) => a.position - b.position)
  return [...groupBy(inOrder, (place) => `${place.position} ${place.bowler} ${place.bowledOn}`).values()]
}

function BowlerLine({ side, rules, line }: SideProps & { line: Bowled[] }) {
  const { bowlerName } = useLeague()
  const [first] = line
  if (!first) return null
  const name = bowlerName(first.bowler)
  const total = sumOf(line, (place) => place.scratch)
  const point = line.at(-1)?.game === side.games.length ? (side.placeSeries[first.position - 1]?.point ?? null) : null
  const average = explainAverage(first.average, rules)
  return (
    <tr>
      <th scope="row" className="name">
        <bdi>{name}</bdi> {first.bowledOn && <small className="muted">bowled {shortDate(first.bowledOn)}</small>}
      </th>
      <td className="num average">
        <Figure title={`${name}: average`} working={() => [average]}>
          {first.average.value}
        </Figure>
      </td>
      <td className="num minor">
        <Figure title={`${name}: handicap`} working={() => [average, explainHandicap(first.average.value, rules)]}>
          {first.handicap}
        </Figure>
      </td>
      {side.games.map(({ game }) => {
        const place = line.find((bowled) => bowled.game === game)
        return (
          <td key={game} className="num">
            {place && (
              <Figure title={`${name}: game ${game}`} working={() => explainPlace(place, rules)}>
                <Winning point={place.point}>{scoreText(place.kind, place.scratch)}</Winning>
                {place.unfinished && '*'}
              </Figure>
            )}
          </td>
        )
      })}
      <td className="num">
        <Figure
          title={`${name}: series`}
          working={() => [
            `${line.map((place) => place.scratch).join(' + ')} = ${total}`,
            ...(point ? [`Place ${first.position}: ${explainContest(point)}`] : []),
          ]}
        >
          <Winning point={point}>{total}</Winning>
        </Figure>
      </td>
    </tr>
  )
}

function TeamLine({ side, rules, title, of }: SideProps & { title: string; of: PinsOf }) {
  return (
    <tr>
      <th scope="row" colSpan={2}>
        {title}
      </th>
      <td className="minor" />
      {side.games.map((game) => (
        <td key={game.game} className="num">
          <TeamGameFigure {...{ side, game, rules, of }} />
        </td>
      ))}
      <td className="num">
        <SeriesFigure side={side} of={of} />
      </td>
    </tr>
  )
}

/** One team's half of a recap. */
export function SideRecap({ side, rules }: SideProps) {
  const { teamName, bowlerName } = useLeague()
  const pacers = [...groupBy(side.pacers, (pacer) => pacer.bowler)]
  const hasHandicap = !isScratch(rules)
  return (
    <div className="stack tight scroll">
      <table className="table compact recap">
        <caption>
          <bdi>{teamName(side.team)}</bdi>
          {(hasBowled(side) || side.ruling) && (
            <span className="points">
              <SidePoints side={side} /> won
              {side.unearned > 0 && `, ${pointsText(side.unearned)} unearned`}
            </span>
          )}
        </caption>
        <thead>
          <tr>
            <th scope="col">Bowler</th>
            {['Avg', 'Hdcp', ...side.games.map(({ game }) => `Gm ${game}`), 'Total'].map((title) => (
              <th key={title} scope="col" className={title === 'Hdcp' ? 'num minor' : 'num'}>
                {title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {linesOf(side).map((line) => (
            <BowlerLine key={`${line[0]?.position} ${line[0]?.game}`} {...{ side, rules, line }} />
          ))}
        </tbody>
        <tfoot>
          {hasHandicap && <TeamLine {...{ side, rules }} title="Scratch" of="scratch" />}
          {hasHandicap && <TeamLine {...{ side, rules }} title="Handicap" of="handicap" />}
          <TeamLine {...{ side, rules }} title="Total" of="total" />
        </tfoot>
      </table>
      {pacers.map(([bowler, games]) => (
        <p key={bowler} className="muted small">
          Pacer: <bdi>{bowlerName(bowler)}</bdi> {games.map(({ pins }) => pins).join(', ')}
        </p>
      ))}
      {side.ruling && <p className="small">Points by ruling: {side.ruling.reason}</p>}
    </div>
  )
}
