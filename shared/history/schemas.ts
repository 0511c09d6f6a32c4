import { z } from 'zod'
import { styleSchema } from '../lane/terms.ts'
import { frameSchema } from '../scoring/schemas.ts'

const statusSchema = z.enum(['finished', 'holed', 'abandoned'])

const remarksSchema = z.array(z.string()).describe('What sets it apart from an ordinary finished game')

export const foundGameSchema = z.object({
  id: z.string(),
  source: z.enum(['lanes', 'paper', 'import']),
  party: z.int().nullable(),
  title: z.string().describe('Of the party or team'),
  league: z.object({ id: z.int(), name: z.string() }).nullable(),
  date: z.string().nullable().describe('The business day'),
  time: z.number().nullable(),
  lane: z.int().nullable(),
  game: z.int(),
  bowler: z.int().nullable().describe('Null for a Baker team'),
  name: z.string(),
  total: z.int(),
  status: statusSchema,
  counts: z.boolean().describe("Whether it is in the bowler's average"),
  remarks: remarksSchema,
  frames: z.array(frameSchema).nullable().describe('Null for a bare total'),
  text: z.string().nullable().describe('In frames notation'),
})

const sheetLineSchema = z.object({
  id: z.int(),
  name: z.string(),
  handicap: z.int(),
  total: z.int(),
  frames: z.array(frameSchema),
  holes: z.array(z.int()),
  remarks: remarksSchema,
  text: z.string().describe('In frames notation'),
})

export const scoreSheetSchema = z.object({
  title: z.string(),
  lanes: z.array(z.int()),
  openedAt: z.number(),
  closedAt: z.number().nullable(),
  games: z.array(z.object({ number: z.int(), style: styleSchema, lines: z.array(sheetLineSchema) })),
})

export type FoundGame = z.infer<typeof foundGameSchema>
export type SheetLine = z.infer<typeof sheetLineSchema>
export type ScoreSheet = z.infer<typeof scoreSheetSchema>
