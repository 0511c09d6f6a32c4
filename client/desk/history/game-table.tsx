import { Link } from 'wouter'
import type { FoundGame } from '../../../shared/history/schemas.ts'
import { type Column, Table } from '../../ui/table.tsx'
import { useClock } from '../shell/alley.ts'
import { BowlerLink, GameLink } from './links.tsx'

const SOURCES = { paper: 'From paper', import: 'Imported' }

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

function When({ game: { date, time } }: { game: FoundGame }) {
  const clock = useClock()
  return (
    <>
      {date ? clock.day(date) : 'No date'} {time && <span className="muted small">{clock.time(time)}</span>}
    </>
  )
}

const Occasion = ({ game: { title, league } }: { game: FoundGame }) => (
  <>
    <bdi>{title}</bdi>
    {title && league && ' · '}
    {league && (
      <Link href={`/leagues/${league.id}`}>
        <bdi>{league.name}</bdi>
      </Link>
    )}
  </>
)

const Bowled = ({ game }: { game: FoundGame }) => (
  <div className="row tight">
    <span className="game-text">
      <Balls game={game} />
    </span>
    {game.source !== 'lanes' && <span className="badge">{SOURCES[game.source]}</span>}
    {game.remarks.map((remark) => (
      <span key={remark} className="badge warn">
        {remark}
      </span>
    ))}
  </div>
)

const COLUMNS: Column<FoundGame>[] = [
  { title: 'When', holds: 'text', look: 'when', cell: (game) => <When game={game} /> },
  { title: 'Lane', cell: ({ lane }) => lane },
  { title: 'Bowler', holds: 'name', cell: ({ bowler, name }) => <BowlerLink id={bowler} name={name} /> },
  { title: 'Party or league', holds: 'text', cell: (game) => <Occasion game={game} /> },
  { title: 'Game', cell: ({ game }) => game },
  { title: 'Balls', holds: 'text', cell: (game) => <Bowled game={game} /> },
  { title: 'Score', cell: ({ counts, total }) => (counts ? <b>{total}</b> : <span className="muted">({total})</span>) },
]

export const GameTable = ({ games }: { games: FoundGame[] }) => (
  <div className="card scroll stack tight">
    <Table roomy className="games" label="Games" columns={COLUMNS} rows={games} keyOf={({ id }) => id} />
    {games.some(({ counts }) => !counts) && <p className="muted small">A score in brackets is in no average.</p>}
  </div>
)
