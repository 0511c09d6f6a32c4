import { explainFrames } from '../../shared/scoring/explain.ts'
import type { Frame, Frames } from '../../shared/scoring/schemas.ts'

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
    <table className="table compact" aria-label="How each frame is scored">
      <thead>
        <tr>
          <th scope="col">Frame</th>
          <th scope="col" className="num">
            Value
          </th>
          <th scope="col" className="num">
            Total
          </th>
        </tr>
      </thead>
      <tbody>
        {rows.map(({ frame, number }) => (
          <tr key={number}>
            <td>{explanations[number - 1] ?? `Frame ${number}: ${explainOpen(frame, balls[number - 1] ?? [])}`}</td>
            <td className="num">{frame.value}</td>
            <td className="num">{frame.runningTotal}</td>
          </tr>
        ))}
      </tbody>
    </table>
  )
}
