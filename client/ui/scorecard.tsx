import type { ReactNode } from 'react'
import type { Card } from '../../shared/lane/view-schemas.ts'
import { FRAME_NUMBERS } from '../../shared/scoring/format.ts'
import { classes } from './classes.ts'
import { FrameFace } from './frame-face.tsx'
import { spokenFrame } from './spoken.ts'

type ScoreRow = Pick<Card, 'id' | 'name' | 'frames' | 'total'> & Partial<Pick<Card, 'holes'>>

export interface Spot {
  bowler: number
  frame: number
}

export interface Column<Row> {
  title: string
  cell(row: Row): ReactNode
}

interface ScorecardProps<Row> {
  /** Names the table for a screen reader. */
  label: string
  rows: readonly Row[]
  /** The heading over the names. */
  corner?: string
  up?: Spot | null
  selected?: Spot | null
  /** Frames with a ball that the server has not yet saved. */
  waiting?: readonly Spot[]
  /** Shows only five frames, ending with this one where it can. */
  fiveUpTo?: number
  /** Keeps names beside the frames on a phone. */
  beside?: boolean
  note?(row: Row): ReactNode
  /** Figures after the total. */
  columns?: readonly Column<Row>[]
  onFrame?(row: Row, frame: number): void
  onName?(row: Row): void
}

const LONG_NAME = 12

const frameClass = (number: number) => (number === 10 ? 'frame tenth' : 'frame')

function Face({ onClick, children }: { onClick?: () => void; children: ReactNode }) {
  if (!onClick) return <span className="face">{children}</span>
  return (
    <button type="button" className="face" onClick={onClick}>
      {children}
    </button>
  )
}

function Line<Row extends ScoreRow>(props: ScorecardProps<Row> & { row: Row; numbers: number[] }) {
  const { row, numbers, up, selected, waiting, columns, onFrame, onName } = props
  const note = props.note?.(row)
  return (
    <tr className={classes(up?.bowler === row.id && 'up')} aria-current={up?.bowler === row.id || undefined}>
      <th scope="row" className="bowler">
        <Face onClick={onName && (() => onName(row))}>
          <bdi className={classes('name', row.name.length > LONG_NAME && 'long')}>{row.name}</bdi>
          {note && <span className="note truncate">{note}</span>}
        </Face>
      </th>
      {numbers.map((number) => {
        const frame = row.frames[number - 1]
        if (!frame) return null
        const isHere = (spot?: Spot | null) => spot?.bowler === row.id && spot.frame === number
        const isHole = row.holes?.includes(number)
        const words = `${spokenFrame(frame)}${isHole ? ', waiting for a ball' : ''}`
        const look = classes(
          frameClass(number),
          isHere(up) && 'current',
          isHere(selected) && 'selected',
          waiting?.some(isHere) && 'waiting',
          isHole && 'hole',
        )
        return (
          <td key={number} className={look} data-frame={number}>
            <Face onClick={onFrame && (() => onFrame(row, number))}>
              <FrameFace frame={frame} isTenth={number === 10} />
              <span className="sr-only">{onFrame ? `${row.name}, frame ${number}: ${words}` : words}</span>
            </Face>
          </td>
        )
      })}
      <td className="figure total">{row.total}</td>
      {columns?.map(({ title, cell }) => (
        <td key={title} className="figure" data-title={title}>
          {cell(row)}
        </td>
      ))}
    </tr>
  )
}

/** The classic grid. It fills its parent's width, and everything in it follows the font size. */
export function Scorecard<Row extends ScoreRow>(props: ScorecardProps<Row>) {
  const { label, rows, corner = 'Bowler', up, fiveUpTo, beside, columns } = props
  const last = Math.max(5, fiveUpTo ?? 10)
  const numbers = FRAME_NUMBERS.slice(fiveUpTo === undefined ? 0 : last - 5, last)
  return (
    <table className={classes('scorecard', !beside && 'stacks')} aria-label={label}>
      <thead>
        <tr>
          <th scope="col" className="bowler">
            <Face>
              <bdi className="name">{corner}</bdi>
            </Face>
          </th>
          {numbers.map((number) => (
            <th key={number} scope="col" className={classes(frameClass(number), up?.frame === number && 'current')}>
              {number}
            </th>
          ))}
          {['Total', ...(columns ?? []).map(({ title }) => title)].map((title) => (
            <th key={title} scope="col" className="figure">
              {title}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <Line key={row.id} {...props} row={row} numbers={numbers} />
        ))}
      </tbody>
    </table>
  )
}
