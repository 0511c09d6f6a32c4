import type { League } from '../../shared/api/leagues.ts'
import { pairMate } from '../../shared/lane/rotation.ts'
import type { Week } from '../../shared/league/schemas.ts'

function dates(options: Intl.DateTimeFormatOptions) {
  const format = new Intl.DateTimeFormat(undefined, { ...options, timeZone: 'UTC' })
  return (date: string | null | undefined) => (date ? format.format(new Date(date)) : '')
}

export const longDate = dates({ dateStyle: 'full' })
export const shortDate = dates({ month: 'short', day: 'numeric' })
export const mediumDate = dates({ dateStyle: 'medium' })

export const pairText = (lane: number | null): string => (lane === null ? '' : `${lane}–${pairMate(lane)}`)

export const weekText = ({ number, date }: Week): string => `Week ${number}${date ? ` · ${shortDate(date)}` : ''}`

export const STATUS_WORDS: Record<League['matches'][number]['status'], string> = {
  scheduled: 'Not bowled yet',
  postponed: 'Postponed',
  provisional: 'Provisional',
  final: 'Final',
}
