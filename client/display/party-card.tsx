import type { Card, PartyView } from '../../shared/lane/view-schemas.ts'
import { isFinished, seriesOf, teamIn, withHandicap } from '../../shared/overhead/totals.ts'
import { useNow } from '../live/clock.ts'
import { pointsText } from '../ui/points.ts'
import { type Column, Scorecard } from '../ui/scorecard.tsx'
import { timeLeft } from '../ui/time-left.ts'
import { useMatchPoints } from './topics.ts'

const STATUS = { bowling: '', skipped: 'Sitting out', absent: 'Absent', vacant: 'Vacant' }
const STYLE = { standard: '', '3-6-9': '3-6-9', baker: 'Baker' }

const HANDICAP: Column<Card> = { title: '+Hdcp', cell: withHandicap }
const SERIES: Column<Card> = { title: 'Series', cell: seriesOf }
const MAXIMUM: Column<Card> = { title: 'Max', cell: (card) => (isFinished(card) ? '' : card.maxPossible) }

/** A line can break only between the parts. */
const dotted = (parts: (string | false | null | undefined)[]) =>
  parts.flatMap((part) => (part ? part.replace(/ /g, '\u00a0') : [])).join(' ·\u00a0')

function noteOf(card: Card, figures: Column<Card>[], won: number | undefined): string {
  const unshown = figures.map(({ title, cell }) => cell(card) !== '' && `${title} ${cell(card)}`)
  return dotted([
    STATUS[card.status],
    card.pacer && 'Pacer',
    won !== undefined && `Won ${pointsText(won)}`,
    ...unshown,
    card.handicap !== 0 && `Hdcp ${card.handicap}`,
    card.noTap && `${card.noTap}-pin no-tap`,
    card.bumpers && 'Bumpers',
  ])
}

interface Props {
  lane: number
  party: PartyView
  rows?: Card[]
  page?: string | false
  /** Only a whole screen has a column for every figure. Half of one shows five frames. */
  width: 'whole' | 'half' | 'phone'
}

export function PartyCard({ lane, party, rows = party.bowlers, page, width }: Props) {
  const now = useNow()
  const { until } = party.limit
  const places = teamIn(useMatchPoints(party), party)?.places
  const figures = [
    ...(party.bowlers.some((card) => card.handicap !== 0) ? [HANDICAP] : []),
    ...(party.game > 1 ? [SERIES] : []),
    ...(party.bowlers.every(isFinished) ? [] : [MAXIMUM]),
  ]
  const inNote = width === 'whole' ? [] : figures.splice(1)
  return (
    <Scorecard
      label={`Lane ${lane}, game ${party.game}`}
      corner={dotted([page, STYLE[party.style], until !== undefined && timeLeft(until, now)]) || undefined}
      rows={rows}
      up={party.practice ? null : party.up}
      fiveUpTo={width === 'half' ? (party.up?.frame ?? 10) : undefined}
      note={(card) => noteOf(card, inNote, places?.find(({ bowler }) => bowler === card.id)?.won)}
      columns={figures}
    />
  )
}
