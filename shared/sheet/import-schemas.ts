import { z } from 'zod'
import { idSchema } from '../api/endpoint.ts'
import { nameSchema } from '../lane/terms.ts'
import { pointsSchema } from '../league/schemas.ts'
import { MAX_REMARKS, MAX_RULES_BYTES } from './limits.ts'
import { answersSchema, reportSchema } from './schemas.ts'

export const importChoicesSchema = z.object({
  answers: answersSchema.default({}),
  as: z.enum(['league', 'history']).optional().describe('By default a league, if the sheet has teams'),
  leagueName: nameSchema.optional(),
  rules: z.string().max(MAX_RULES_BYTES).optional().describe("The text of the league's rules file"),
  names: z
    .array(z.object({ name: z.string().max(200).describe('A name or its key'), bowler: idSchema.nullable() }))
    .max(MAX_REMARKS)
    .optional()
    .describe('Who the names in doubt are; null is a new bowler'),
  near: z.enum(['new', 'known']).optional().describe('The others in doubt: new, or the one bowler that is near'),
})

const askedNameSchema = z.object({
  key: z.string(),
  name: z.string(),
  candidates: z.array(z.object({ id: z.int(), name: z.string() })),
  bowler: z.int().nullish().describe('Left out until it is chosen'),
})

export const pastImportSchema = z.object({
  id: z.int(),
  fileName: z.string(),
  time: z.number(),
  games: z.int(),
  bowlers: z.int(),
  newBowlers: z.int(),
  league: z.int().nullable(),
})

const sampleRowSchema = z.object({
  row: z.int(),
  week: z.int().nullable(),
  date: z.string().nullable(),
  team: z.string(),
  bowler: z.string(),
  games: z.array(z.string()),
})

export const previewSchema = z.object({
  report: reportSchema,
  sample: z.array(sampleRowSchema).describe('The first rows as they were understood'),
  hasTeams: z.boolean(),
  names: z.array(askedNameSchema).describe('Those in doubt, the open ones first'),
  openNames: z.int(),
  games: z.int().describe('How many would be added'),
  gamesOnFile: z.int().describe('How many are here already, and would be left out'),
  bowlers: z.int(),
  newBowlers: z.int(),
  league: z
    .object({
      name: z.string(),
      weeks: z.int(),
      teams: z.array(pointsSchema.extend({ id: z.int(), place: z.int(), team: z.string() })),
    })
    .nullable(),
  repeats: pastImportSchema.nullable().describe('The import that brought in the very same scores'),
  ready: z.boolean().describe('Nothing is wrong or open, and there is something to add'),
})

export const STAGES = ['reading', 'checking', 'matching', 'saving', 'removing'] as const

export const progressSchema = z.object({ stage: z.enum(STAGES), done: z.int(), total: z.int().nullable() })

export type ImportChoices = z.infer<typeof importChoicesSchema>
export type AskedName = z.infer<typeof askedNameSchema>
export type PastImport = z.infer<typeof pastImportSchema>
export type Preview = z.infer<typeof previewSchema>
export type Progress = z.infer<typeof progressSchema>
