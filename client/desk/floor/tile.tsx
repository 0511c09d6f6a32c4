import { memo } from 'react'
import type { LaneStatus } from '../../../shared/floor/schemas.ts'
import type { PartyView } from '../../../shared/lane/view-schemas.ts'
import { FRAME_NUMBERS } from '../../../shared/scoring/format.ts'
import { useLaneView } from '../../live/hooks.ts'
import { classes } from '../../ui/classes.ts'
import { type Presence, ScreenMark } from './screen-marks.tsx'
import { STATUS_WORDS } from './words.ts'

/** Only text and numbers, so that a tile is drawn again only when its own lane has changed. */
interface TileProps {
  lane: number
  status: LaneStatus['status']
  /** The expected finish, as the clock will show it. */
  finish: string
  /** Why it is out of order, or whom it is held for. */
  note: string
  isCalling: boolean
  isBroken: boolean
  overhead: Presence
  scorer: Presence
  /** How many bowlers there is room to list with their totals. */
  room: number
  onPick(lane: number): void
}

function Bowlers({ party: { title, bowlers, up }, room }: { party: PartyView; room: number }) {
  if (room === 0) {
    return (
      <span className="tile-names">
        <bdi className="truncate">{title || bowlers[0]?.name}</bdi>
        {title ? ` (${bowlers.length})` : bowlers.length > 1 && ` +${bowlers.length - 1}`}
      </span>
    )
  }
  const listed = bowlers.length > room ? bowlers.slice(0, room - 1) : bowlers
  return (
    <span className="tile-bowlers">
      {listed.map(({ id, name, total, status }) => (
        <span key={id} className={classes(up?.bowler === id && 'is-up', status !== 'bowling' && 'muted')}>
          <bdi className="truncate">{name}</bdi> {status === 'absent' || status === 'vacant' ? status : total}
        </span>
      ))}
      {listed.length < bowlers.length && <span className="muted">and {bowlers.length - listed.length} more</span>}
    </span>
  )
}

function Progress({ party: { game, limit, up, practice } }: { party: PartyView }) {
  const frame = up?.frame ?? 11
  return (
    <>
      <span className="tile-frames" aria-hidden="true">
        {FRAME_NUMBERS.map((number) => (
          <i key={number} className={classes(number < frame && 'done', number === frame && 'now')} />
        ))}
      </span>
      <span className="tile-game">
        <span>
          G<span className="long">ame </span>
          {game}
          {limit.games && <span className="long"> of {limit.games}</span>}
        </span>{' '}
        {practice && <span>Practice</span>}
        {!practice && !up && <span>over</span>}
        {!practice && up && (
          <span>
            F<span className="long">rame </span>
            {frame}
          </span>
        )}
      </span>
    </>
  )
}

export const Tile = memo((props: TileProps) => {
  const { lane, status, finish, note, isCalling, isBroken, overhead, scorer, room, onPick } = props
  const party = useLaneView(lane).view?.party
  const word = isCalling ? 'Calling' : STATUS_WORDS[status]
  const outlook = party && (
    <span className="tile-finish">
      {word === STATUS_WORDS.playing ? (
        <>
          <span className="sr-only">In play </span>
          <span className="until">until </span>
          {finish}
        </>
      ) : (
        word
      )}
    </span>
  )
  return (
    <button type="button" className={classes('tile', status, isCalling && 'calling')} onClick={() => onPick(lane)}>
      <span className="tile-head">
        <b>
          <span className="sr-only">Lane </span>
          {lane}
        </b>{' '}
        {outlook}
        <ScreenMark of="Overhead" presence={overhead} />
        <ScreenMark of="Console" presence={scorer} />
      </span>
      <span className="tile-body">
        {party?.title && room > 0 && <bdi className="tile-title truncate">{party.title}</bdi>}
        {party && <Bowlers party={party} room={party.title && room > 0 ? room - 1 : room} />}
        {!party && <span className="tile-word">{word}</span>}
        {note && <span className={classes('tile-note truncate', isBroken && 'broken')}>{note}</span>}
        {party && <Progress party={party} />}
        {outlook}
      </span>
    </button>
  )
})
