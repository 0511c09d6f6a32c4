import { bakerBowler } from '../../shared/lane/rotation.ts'
import type { Card, PartyView } from '../../shared/lane/view-schemas.ts'
import { toWin } from '../../shared/overhead/to-win.ts'
import { teamIn, winnersOf, withHandicap } from '../../shared/overhead/totals.ts'
import { Announcer } from '../ui/announcer.tsx'
import { classes } from '../ui/classes.ts'
import { PinPicture } from '../ui/pins.tsx'
import { spokenBall } from '../ui/spoken.ts'
import { useMatchPoints } from './topics.ts'
import type { Playing } from './use-lane.ts'
import { useOpponents } from './use-opponents.ts'

const LONG_LINE = 22

const whoBowls = (party: PartyView, card: Card, frame: number): string =>
  (party.style === 'baker' && bakerBowler(party.lineup, frame)?.name) || card.name

function lines(
  party: PartyView,
  needed: string | null,
  isForfeit?: boolean,
): [over: string, main: string, under: string] {
  const { up } = party
  const card = party.bowlers.find(({ id }) => id === up?.bowler)
  if (party.practice) return ['Warming up', 'Practice', 'Scores do not count yet']
  if (up && card) {
    return ['Up now', whoBowls(party, card, up.frame), needed ?? `Frame ${up.frame}, ball ${up.ball}`]
  }
  const game = `Game ${party.game}`
  if (isForfeit) return [game, 'Forfeit', 'Too few bowlers']
  const waiting = party.bowlers.find(({ holes }) => holes.length > 0)
  if (waiting) return ['Waiting for a ball', waiting.name, `Frame ${waiting.holes.join(', ')}`]
  const winners = party.match ? [] : winnersOf(party)
  if (!winners[0]) return [game, 'Game over', '']
  const names = winners.map(({ name }) => name).join(' & ')
  return [`${game} is over`, names, `${winners.length > 1 ? 'Tie at' : 'Wins with'} ${withHandicap(winners[0])}`]
}

/** Once a frame is over its last leave stands beside the next bowler's name, so it says that it is not theirs. */
const Leave = ({ standing, isFaced }: { standing: number[]; isFaced: boolean }) => (
  <figure className="leave">
    {!isFaced && <figcaption>Last ball</figcaption>}
    <PinPicture standing={standing} />
  </figure>
)

/** Who is up and what they face. A celebration covers this, and never the scores. */
export function Turn({ lane, party }: Playing) {
  const opponents = useOpponents(lane.number, party)?.party
  const points = useMatchPoints(party)
  const [over, main, under] = lines(
    party,
    toWin(party, opponents, points),
    teamIn(points, party)?.games[party.game - 1]?.forfeit,
  )
  const { ball, cheer } = lane
  const isLong = under.length > LONG_LINE
  const isFaced = (party.up?.ball ?? 1) > 1
  return (
    <div className="turn" data-lane={lane.number}>
      <p className="turn-words">
        <span className="over">{over}</span>
        <bdi className="main sign truncate">{main}</bdi>
        <span className={classes('under truncate', isLong && 'long')}>{under}</span>
      </p>
      {party.leave && (isFaced || !isLong) && <Leave standing={party.leave} isFaced={isFaced} />}
      {ball && cheer && (
        <p key={lane.view?.seq} className={`cheer ${cheer.kind}`}>
          <span className="cheer-marks" aria-hidden="true">
            {cheer.marks}
          </span>
          <span className="cheer-words">
            <span className="sign truncate">{cheer.words}</span>
            <bdi className="truncate">{whoBowls(party, ball.card, ball.number)}</bdi>
          </span>
        </p>
      )}
      <Announcer text={spokenBall(lane.view, lane.patch)} />
    </div>
  )
}
