import type { Report } from './schemas.ts'

/** A sheet as text. Row 1 of the file is `rows[0]`, and no cell has space around it. */
export interface Table {
  name: string
  rows: string[][]
  /** What stood between the cells of a text file. */
  separator: string
  /** What its owner should know of how the file was read. */
  note?: string | undefined
}

/** Told of each row as it is reached. The total is null where it is not known yet. */
export type OnRow = (row: number, total: number | null) => void

export type SheetKind =
  'bowled' | 'substitute' | 'absent' | 'vacancy' | 'partial' | 'shared' | 'pacer' | 'unfinished' | 'special'

/** Never changed once read: rows share the games that are alike. */
export interface SheetGame {
  /** Null where the file does not say which game of the night it was. */
  number: number | null
  kind: SheetKind
  /** Null for an absent or vacancy score that the rules are to work out. */
  total: number | null
  /** Packed frames, where the file has the balls. */
  balls: string | null
}

/** One row as it was understood. Dates are ISO days, and an empty name is one that the row does not give. */
export interface SheetRow {
  row: number
  league: string
  week: number | null
  date: string | null
  bowledOn: string | null
  lane: number | null
  team: string
  opponent: string
  bowler: string
  /** The same for every row of one person, however the name is spelled. */
  bowlerKey: string
  average: number | null
  position: number | null
  framesMissed: number | null
  games: SheetGame[]
}

export interface Sheet {
  rows: SheetRow[]
  report: Report
}

export const isAway = (kind: SheetKind | undefined): kind is 'absent' | 'vacancy' =>
  kind === 'absent' || kind === 'vacancy'

export const hasTeams = (rows: SheetRow[]): boolean => rows.some(({ team }) => team !== '')
