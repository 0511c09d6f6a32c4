import type { Identity } from '../../shared/api/access.ts'
import type { Lane } from '../../shared/lane/state.ts'
import type { Key } from '../store/keys.ts'

/** Whoever sent a request. The id is their key's, or 0 if they have none. */
export type Caller = Pick<Key, 'id' | 'role' | 'label' | 'lanes' | 'parties' | 'league'>

export const GUEST: Caller = { id: 0, role: 'guest', label: 'Guest', lanes: [], parties: [], league: null }

/** For commands that the server sends itself. */
export const SERVER: Caller = { ...GUEST, role: 'desk', label: 'Pinfall' }

export const identityOf = ({ id, role, label, lanes, parties, league }: Caller): Identity => ({
  role,
  key: id || null,
  label,
  lanes,
  parties,
  league,
})

/** A mounted console belongs to its lanes. A guest's phone belongs to its party, wherever that goes, until it closes. */
export const mayScore = (caller: Caller, lane: Lane): boolean =>
  caller.role === 'desk' ||
  (caller.role === 'scorekeeper' &&
    (caller.lanes.includes(lane.number) || (lane.party !== null && caller.parties.includes(lane.party.id))))
