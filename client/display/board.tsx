import { useBeats } from '../live/clock.ts'
import { Heading } from './heading.tsx'
import { pageAt, pageCount, pageSize } from './paging.ts'
import { PartyCard } from './party-card.tsx'
import type { Playing } from './use-lane.ts'

const PAGE_MS = 6000

/** A party's scorecard on a television. A ball stays in sight for a moment before the page turns to who is up. */
export function Board({ lane, party, isHalf }: Playing & { isHalf: boolean }) {
  const count = party.bowlers.length
  const beats = useBeats(PAGE_MS, lane.view?.seq)
  const bowler = lane.ball?.card.id ?? party.up?.bowler
  const row = party.bowlers.findIndex(({ id }) => id === bowler)
  const page = pageAt(count, row, lane.ball ? 0 : beats)
  const size = pageSize(count)
  return (
    <section className="board" data-lane={lane.number}>
      <Heading lane={lane.number} party={party} />
      <PartyCard
        lane={lane.number}
        party={party}
        rows={party.bowlers.slice(page * size, (page + 1) * size)}
        page={pageCount(count) > 1 && `Page ${page + 1} of ${pageCount(count)}`}
        width={isHalf ? 'half' : 'whole'}
      />
    </section>
  )
}
