interface Remarkable {
  status: string
  kind: string
  style: string
  noTap: number | null
  bumpers: boolean
}

const WORDS: Record<string, string> = {
  abandoned: 'Abandoned',
  holed: 'A ball is missing',
  absent: 'Absent',
  vacant: 'Vacancy',
  partial: 'Missed frames',
  shared: 'Shared with a substitute',
  pacer: 'Pacer',
  special: 'Special format',
  baker: 'Baker',
  '3-6-9': '3-6-9',
}

/** What sets a game apart from an ordinary finished one. Each keeps it out of averages. */
export const remarksOn = ({ status, kind, style, noTap, bumpers }: Remarkable): string[] =>
  [WORDS[status], WORDS[kind], WORDS[style], noTap && `${noTap}-pin no-tap`, bumpers && 'Bumpers'].filter(
    (remark) => typeof remark === 'string',
  )
