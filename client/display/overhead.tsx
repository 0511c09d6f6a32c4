import type { CSSProperties } from 'react'
import { lanesTitle } from '../../shared/lane/pages.ts'
import { classes } from '../ui/classes.ts'
import { Board } from './board.tsx'
import { fit } from './fit.ts'
import { FollowCode } from './follow-code.tsx'
import { Heading } from './heading.tsx'
import { Idle } from './idle.tsx'
import { pageSize } from './paging.ts'
import { Turn } from './turn.tsx'
import { useLane } from './use-lane.ts'
import { useOpponents } from './use-opponents.ts'

export function Overhead({ lanes }: { lanes: number[] }) {
  const [first = 0, second = first] = lanes
  const shown = [useLane(first), useLane(second)].slice(0, lanes.length)
  const playing = shown.flatMap((lane) => (lane.party ? [{ lane, party: lane.party }] : []))
  const opponents = useOpponents(playing[0]?.lane.number ?? first, playing[0]?.party)
  const across = opponents && !lanes.includes(opponents.lane) ? opponents : undefined
  const problem = shown.find((lane) => lane.problem)?.problem
  if (problem || playing.length === 0) {
    return <Idle lanes={lanes} problem={problem?.message} isKnown={shown.every((lane) => lane.view)} />
  }
  const rows = playing.map(({ party }) => pageSize(party.bowlers.length))
  const { sideBySide, font, row, band } = fit(rows, across ? 1 : 0)
  const sizes = { '--font': `${font}rem`, '--row': `${row}rem`, '--band': `${band}rem` } as CSSProperties
  return (
    <div className={classes('overhead', playing.length > 1 && 'pair', sideBySide && 'side-by-side')} style={sizes}>
      <h1 className="sr-only">{lanesTitle(lanes)}</h1>
      <div className="boards">
        {playing.map(({ lane, party }) => (
          <Board key={lane.number} lane={lane} party={party} isHalf={sideBySide} />
        ))}
      </div>
      {across && <Heading {...across} />}
      <div className="band">
        {playing.map(({ lane, party }) => (
          <Turn key={lane.number} lane={lane} party={party} />
        ))}
        <FollowCode lanes={lanes} />
      </div>
    </div>
  )
}
