import type { Caller } from '../access/caller.ts'
import { notAllowed } from '../refused.ts'
import type { LeagueHead } from '../store/leagues/heads.ts'

/** As much of a caller as decides what they may do with a league. */
export type Reader = Pick<Caller, 'role' | 'league'>

export const readerOf = ({ role, league }: Caller): Reader => ({ role, league })

/** A secretary keeps every season of one league. */
export const keeps = ({ role, league }: Reader, { lineage }: LeagueHead): boolean =>
  role === 'desk' || (role === 'secretary' && league === lineage)

export const mayRead = (reader: Reader, head: LeagueHead): boolean => head.published || keeps(reader, head)

export function checkReader(reader: Reader, head: LeagueHead): void {
  if (!mayRead(reader, head)) throw notAllowed(reader.role, 'This league is private.')
}

export function checkKeeper(reader: Reader, head: LeagueHead): void {
  if (!keeps(reader, head)) throw notAllowed(reader.role, "Only the desk and this league's secretary can do that.")
}
