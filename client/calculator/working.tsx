import { explainFrames } from '../../shared/scoring/explain.ts'
import type { Frame, Frames } from '../../shared/scoring/schemas.ts'
import { Table } from '../ui/table.tsx'

function explainOpen({ marks, value }: Frame, balls: Frames[number]): string {
  const counts = balls.map(({ pins }) => pins).join(' + ')
  if (value === null) return `${counts} + ?, waits for its second ball`
  return `${marks.includes('F') ? 'foul' : 'open'}, ${counts} = ${value}`
}

/** How each frame that has a ball comes to its value. */
export function Working({ balls, frames }: { balls: Frames; frames: Frame[] }) {
  const explanations = explainFrames(balls)
  const rows = frames.map((frame, index) => ({ frame, number: index + 1 })).slice(0, balls.length)
  return (
    <Table
      label="How each frame is scored"
      columns={[
        {
          title: 'Frame',
          holds: 'text',
          cell: ({ frame, number }) =>
            explanations[number - 1] ?? `Frame ${number}: ${explainOpen(frame, balls[number - 1] ?? [])}`,
        },
        { title: 'Value', cell: ({ frame }) => frame.value },
        { title: 'Total', cell: ({ frame }) => frame.runningTotal },
      ]}
      rows={rows}
      keyOf={({ number }) => number}
    />
  )
}
