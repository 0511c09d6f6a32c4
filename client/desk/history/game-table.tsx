import { Link } from 'wouter'
import type { FoundGame } from '../../../shared/history/schemas.ts'
import { useClock } from '../shell/alley.ts'
import { BowlerLink, GameLink } from './links.tsx'

const SOURCES = { lanes: '', paper: 'From paper', import: 'Imported' }

function Balls({ game }: { game: FoundGame }) {
  const { text, party, name } = game
  const spaced = text?.replace('||', '').replaceAll('|', ' ')
  if (party !== null) {
    return (
      <GameLink of={game} label={`${name}, game ${game.game}: ${spaced || 'no balls'}`}>
        {spaced || 'No balls'}
      </GameLink>
    )
  }
  return text && <a href={`/calculator?${new URLSearchParams({ game: text, notation: 'frames' })}`}>{spaced}</a>
}

function Row({ game }: { game: FoundGame }) {
  const clock = useClock()
  const { date, time, league, title, remarks } = game
  return (
    <tr>
      <td className="when">
        {date ? clock.day(date) : 'No date'} {time && <span className="muted small">{clock.time(time)}</span>}
      </td>
      <td className="num">{game.lane}</td>
      <th scope="row">
        <BowlerLink id={game.bowler} name={game.name} />
      </th>
      <td>
        <bdi>{title}</bdi>
        {title && league && ' · '}
        {league && (
          <Link href={`/leagues/${league.id}`}>
            <bdi>{league.name}</bdi>
          </Link>
        )}
      </td>
      <td className="num">{game.game}</td>
      <td>
        <div className="row tight">
          <span className="game-text">
            <Balls game={game} />
          </span>
          {game.source !== 'lanes' && <span className="badge">{SOURCES[game.source]}</span>}
          {remarks.map((remark) => (
            <span key={remark} className="badge warn">
              {remark}
            </span>
          ))}
        </div>
      </td>
      <td className="num">{game.counts ? <b>{game.total}</b> : <span className="muted">({game.total})</span>}</td>
    </tr>
  )
}

const HEADINGS = ['When', 'Lane', 'Bowler', 'Party or league', 'Game', 'Balls', 'Score']
const FIGURES = ['Lane', 'Game', 'Score']

export const GameTable = ({ games }: { games: FoundGame[] }) => (
  <div className="card scroll stack tight">
    <table className="table games" aria-label="Games">
      <thead>
        <tr>
          {HEADINGS.map((heading) => (
            <th key={heading} scope="col" className={FIGURES.includes(heading) ? 'num' : undefined}>
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {games.map((game) => (
          <Row key={game.id} game={game} />
        ))}
      </tbody>
    </table>
    {games.some(({ counts }) => !counts) && <p className="muted small">A score in brackets is in no average.</p>}
  </div>
)
