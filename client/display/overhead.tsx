import { lanesTitle } from '../../shared/lane/pages.ts'
import { pairMate } from '../../shared/lane/rotation.ts'
import type { PartyView } from '../../shared/lane/view-schemas.ts'
import { useLaneView } from '../live/hooks.ts'
import { classes } from '../ui/classes.ts'
import { Board } from './board.tsx'
import { fit, STRIPS } from './fit.ts'
import { FollowCode } from './follow-code.tsx'
import { Idle } from './idle.tsx'
import { MatchTable } from './match-table.tsx'
import { isLong, Messages, useMessages } from './message.tsx'
import { pageSize } from './paging.ts'
import { useMatchPoints, useNotice } from './topics.ts'
import { useTrouble } from './trouble.tsx'
import { Turn } from './turn.tsx'
import { type Playing, useLane } from './use-lane.ts'
import { useOpponents } from './use-opponents.ts'

const ROOMY_BAND = 1.6

function InPlay({ lanes, playing, messages }: { lanes: number[]; playing: Playing[]; messages: string[] }) {
  const { lane, party } = playing.find((one) => one.party.match) ?? {}
  const opponents = useOpponents(lane?.number ?? lanes[0] ?? 0, party)
  const points = useMatchPoints(party)
  const strips = [
    useTrouble() ? STRIPS.trouble : 0,
    points ? STRIPS.match : 0,
    ...messages.map((text) => (isLong(text) ? STRIPS.longMessage : STRIPS.message)),
  ]
  const rows = playing.map((one) => pageSize(one.party.bowlers.length))
  const { sideBySide, ...sizes } = fit(rows, strips)
  const style = Object.fromEntries(Object.entries(sizes).map(([name, rem]) => [`--${name}-size`, `${rem}rem`]))
  const isOneLine = playing.length === 1 && sizes.band < ROOMY_BAND
  return (
    <div className={classes('overhead', sideBySide && 'side-by-side')} style={style}>
      <h1 className="sr-only">{lanesTitle(lanes)}</h1>
      <div className="boards">
        {playing.map((one) => (
          <Board key={one.lane.number} {...one} isHalf={sideBySide} />
        ))}
      </div>
      {points && lane && party && (
        <MatchTable points={points} sides={[{ lane: lane.number, party }, ...(opponents ? [opponents] : [])]} />
      )}
      <div className={classes('band', isOneLine && 'one-line')}>
        {playing.map((one) => (
          <Turn key={one.lane.number} {...one} />
        ))}
        <FollowCode lanes={lanes} />
      </div>
    </div>
  )
}

const isAway = ({ bowlers }: PartyView) => bowlers.every(({ status }) => status === 'absent' || status === 'vacant')

/** A team bowls under both TVs of its pair. Against a bye, or a team that did not come, both show it. */
function useShownLanes(own: number[]): number[] {
  const [lane = 0] = own
  const party = useLaneView(lane).view?.party ?? undefined
  const opponents = useOpponents(lane, party)
  const isTheirs = useNotice(lane)?.paired || (party && opponents && isAway(party) && !isAway(opponents.party))
  return isTheirs && own.length === 1 ? [pairMate(lane)] : own
}

export function Overhead({ lanes: own }: { lanes: number[] }) {
  const lanes = useShownLanes(own)
  const [first = 0, second = first] = lanes
  const shown = [useLane(first), useLane(second)].slice(0, lanes.length)
  const playing = shown.flatMap((lane) => (lane.party ? [{ lane, party: lane.party }] : []))
  const problem = shown.find((lane) => lane.problem)?.problem
  const messages = useMessages(own)
  return (
    <>
      <Messages texts={messages} />
      {playing.length > 0 ? (
        <InPlay lanes={lanes} playing={playing} messages={messages} />
      ) : (
        <Idle lanes={lanes} problem={problem?.message} isKnown={shown.every((lane) => lane.view)} />
      )}
    </>
  )
}
