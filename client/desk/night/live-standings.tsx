import { getStandings } from '../../../shared/api/league-reports.ts'
import { nightsTopic } from '../../../shared/api/night.ts'
import { figure } from '../../../shared/counts.ts'
import { useBeats } from '../../live/clock.ts'
import { useTopic } from '../../live/hooks.ts'
import { useRead } from '../../live/queries.ts'
import { Loaded } from '../../ui/loaded.tsx'
import { pointsText } from '../../ui/points.ts'
import { Table } from '../../ui/table.tsx'

/** Points show as they change hands. Pins change with every ball, so they are read this often. */
const PINS_MS = 10_000

interface LiveStandingsProps {
  league: number
  isLive: boolean
  /** Grows whenever a point changes hands. */
  pointsMoved: number
}

export function LiveStandings({ league, isLive, pointsMoved }: LiveStandingsProps) {
  const changes = useTopic(nightsTopic)?.changes
  const beats = useBeats(PINS_MS)
  const query = useRead(getStandings, { league, play: 'live' }, { version: [changes, pointsMoved, isLive && beats] })
  const title = isLive ? 'If play stopped now' : 'Standings'
  return (
    <section className="card stack tight" aria-label={title}>
      <h2>{title}</h2>
      <Loaded query={query}>
        {({ teams, rules }) => (
          <Table
            roomy
            columns={[
              { title: 'Place', cell: ({ place }) => place },
              { title: 'Team', holds: 'name', cell: ({ team }) => <bdi>{team}</bdi> },
              { title: 'Won', look: 'night-points', cell: ({ won }) => pointsText(won) },
              { title: 'Lost', cell: ({ lost }) => pointsText(lost) },
              {
                title: rules.tieBreak === 'scratchPins' ? 'Scratch pins' : 'Pins + hdcp',
                look: 'muted',
                cell: (team) => figure(team[rules.tieBreak]),
              },
            ]}
            rows={teams}
            keyOf={({ id }) => id}
          />
        )}
      </Loaded>
    </section>
  )
}
