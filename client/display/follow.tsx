import { lanesTitle } from '../../shared/lane/pages.ts'
import { SheetLink } from '../device/sheet-link.tsx'
import { Logo } from '../ui/logo.tsx'
import { Heading } from './heading.tsx'
import { KeepScore } from './keep-score.tsx'
import { MatchTable } from './match-table.tsx'
import { Messages, useMessages } from './message.tsx'
import { PartyCard } from './party-card.tsx'
import { useAlley, useMatchPoints } from './topics.ts'
import { Turn } from './turn.tsx'
import { type Followed, useFollowed } from './use-followed.ts'
import { useOpponents } from './use-opponents.ts'

function FollowedParty({ followed, lanes }: { followed: Followed; lanes: number[] }) {
  const { lane, party, isHere, isGone, followNext } = followed
  const opponents = useOpponents(lane.number, party ?? undefined)
  const across = opponents && !lanes.includes(opponents.lane) ? opponents : undefined
  const points = useMatchPoints(party)
  const nobody = lane.view ? `Nobody is bowling on lane ${lane.number} yet.` : 'Connecting…'
  return (
    <section className="board" data-lane={lane.number}>
      {party && <Heading lane={lane.number} party={party} />}
      {party && isHere && <Turn lane={lane} party={party} />}
      {party && <PartyCard width="phone" lane={lane.number} party={party} />}
      {party && points && (across || !opponents || lane.number < opponents.lane) && (
        <MatchTable points={points} sides={[{ lane: lane.number, party }, ...(opponents ? [opponents] : [])]} />
      )}
      {party && isHere && <KeepScore lane={lane.number} party={party} opponents={opponents?.lane} />}
      {party && <SheetLink key={party.id} lane={lane.number} party={party.id} />}
      {across && <Heading {...across} />}
      {across && <PartyCard width="phone" {...across} />}
      {!party && !isGone && <p className="aside">{lane.problem?.message ?? nobody}</p>}
      {isGone && (
        <div className="aside" role="status">
          <p className="sign">Thanks for bowling!</p>
          <button type="button" className="pill" onClick={followNext}>
            Follow whoever is next on lane {lane.number}
          </button>
        </div>
      )}
    </section>
  )
}

/** The overhead on a guest's phone. */
export function Follow({ lanes }: { lanes: number[] }) {
  const [first = 0, second = first] = lanes
  const followed = [useFollowed(first), useFollowed(second)].slice(0, lanes.length)
  const now = followed.map(({ lane }) => lane.number)
  return (
    <>
      <h1>
        <Logo name={useAlley()?.name} />
        <span className="sr-only">, {lanesTitle(now)}</span>
      </h1>
      <Messages texts={useMessages(now)} />
      {followed.map((one, index) => (
        <FollowedParty key={lanes[index]} followed={one} lanes={now} />
      ))}
    </>
  )
}
