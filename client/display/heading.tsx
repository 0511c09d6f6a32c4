import { lanesTitle } from '../../shared/lane/pages.ts'
import { pairOf } from '../../shared/lane/rotation.ts'
import type { PartyView } from '../../shared/lane/view-schemas.ts'
import { sumOf } from '../../shared/lists.ts'
import { laneNow, teamCards } from '../../shared/overhead/totals.ts'
import { useNotice } from './topics.ts'

function Tally({ label, value }: { label: string; value: number | string }) {
  return (
    <div className="tally">
      <dt>{label}</dt>
      <dd>{value}</dd>
    </div>
  )
}

/** The line over a scorecard: the lane that the party is on, its name and its totals. */
export function Heading({ lane, party }: { lane: number; party: PartyView }) {
  const cards = teamCards(party)
  const pins = sumOf(cards, (card) => card.total)
  const handicap = sumOf(cards, (card) => card.handicap)
  // A match has a table of its own, which also counts pre-bowled scores.
  const isTeam = cards.length > 1 && !party.match
  const on = laneNow(lane, party)
  const isCalling = useNotice(lane)?.calling
  return (
    <div className="heading">
      <h2>
        <span className="lane-sign">{lanesTitle(on ? [on] : pairOf(lane))}</span>{' '}
        <bdi className="truncate">{party.title}</bdi>
      </h2>
      {isCalling && <p className="calling">Desk called</p>}
      <dl>
        <Tally label="Game" value={party.limit.games ? `${party.game}/${party.limit.games}` : party.game} />
        {isTeam && <Tally label="Team" value={pins} />}
        {isTeam && handicap !== 0 && <Tally label="+Hdcp" value={pins + handicap} />}
      </dl>
    </div>
  )
}
