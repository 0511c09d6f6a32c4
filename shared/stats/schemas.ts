import { z } from 'zod'

const rateSchema = z.object({
  made: z.int(),
  of: z.int(),
  games: z.int().describe('How many games it rests on'),
})

const leaveSchema = z.object({
  standing: z.array(z.int()),
  split: z.boolean(),
  left: z.int(),
  tries: z.int().describe("Fewer than `left` where it was left by a game's last ball"),
  made: z.int(),
})

const ratesSchema = z.object({
  strikes: rateSchema.describe('Of first balls'),
  spares: rateSchema.describe('Of tries'),
  singlePins: rateSchema.describe('Of tries'),
  firstBall: rateSchema.describe('Pins, of first balls'),
  splitsLeft: rateSchema.describe('Of first balls, in games where a leave or a split was noted'),
  splitsMade: rateSchema.describe('Of tries'),
  leaves: z.array(leaveSchema).describe('The most common first'),
  leaveGames: z.int().describe('How many games the leaves rest on'),
})

const whereSchema = z.object({ date: z.string().nullable(), party: z.int().nullable(), game: z.int() })

const highSchema = whereSchema.extend({ score: z.int() })

export const awardKindSchema = z.enum([
  'game300',
  'game250',
  'game200',
  'series700',
  'series600',
  'cleanGame',
  'allSpares',
  'dutch200',
  'bigSplit',
  'overAverage',
  'personalBest',
])

const awardSchema = highSchema.extend({ kind: awardKindSchema, detail: z.string().optional() })

const averageSchema = z.object({
  games: z.int(),
  pins: z.int(),
  average: z.int().nullable(),
  highGame: highSchema.nullable(),
})

const groupSchema = averageSchema.extend({ key: z.int() })

const pointSchema = z.object({
  date: z.string().describe('A day, or the first of a month'),
  games: z.int(),
  average: z.int(),
  running: z.int().describe('The average of all games up to here'),
})

export const careerSchema = averageSchema.extend({
  highSeries: highSchema.nullable(),
  rates: ratesSchema,
  trend: z.object({ by: z.enum(['day', 'month']), points: z.array(pointSchema) }),
  awardCounts: z.array(z.object({ kind: awardKindSchema, count: z.int() })),
  awards: z.array(awardSchema).describe('The latest, newest first'),
  byLeague: z
    .array(groupSchema)
    .describe('Key 0 is open play, and -1 imported games. These three lists ignore the filter'),
  bySeason: z.array(groupSchema),
  byLane: z.array(groupSchema),
})

export type Rate = z.infer<typeof rateSchema>
export type Leave = z.infer<typeof leaveSchema>
export type Rates = z.infer<typeof ratesSchema>
export type High = z.infer<typeof highSchema>
export type AwardKind = z.infer<typeof awardKindSchema>
export type Award = z.infer<typeof awardSchema>
export type Group = z.infer<typeof groupSchema>
export type Career = z.infer<typeof careerSchema>
