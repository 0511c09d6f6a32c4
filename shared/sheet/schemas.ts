import { z } from 'zod'
import { MAX_NAME_LENGTH } from '../lane/limits.ts'
import { ENCODINGS } from './encodings.ts'
import { MAX_COLUMNS } from './limits.ts'
import { COLUMN_ROLES } from './roles.ts'

const columnRoleSchema = z.enum(COLUMN_ROLES)

/** What the person who brings a file says about it, where the file leaves something open. */
export const answersSchema = z.object({
  sheet: z.string().max(200).optional(),
  league: z.string().max(200).optional(),
  encoding: z.literal(Object.values(ENCODINGS)).optional(),
  notation: z.enum(['balls', 'frames']).optional(),
  dates: z.enum(['mdy', 'dmy', 'ymd']).optional(),
  bowler: z.string().max(MAX_NAME_LENGTH).optional().describe('Whose the scores are where the file names nobody'),
  columns: z
    .array(z.object({ column: z.string().max(200).describe('Its letter or title'), role: columnRoleSchema }))
    .max(MAX_COLUMNS)
    .optional(),
})

const questionSchema = z.object({
  about: z.enum(['sheet', 'league', 'notation', 'dates', 'bowler']),
  text: z.string(),
  choices: z.array(z.object({ value: z.string(), label: z.string() })).describe('Empty where a name is wanted'),
})

const remarkSchema = z.object({ row: z.int().nullable(), column: z.string().nullable(), message: z.string() })

const remarksSchema = z.object({ count: z.int(), listed: z.array(remarkSchema) })

const columnSchema = z.object({ letter: z.string(), title: z.string(), role: columnRoleSchema, sample: z.string() })

export const reportSchema = z.object({
  layout: z.enum(['table', 'lines']),
  columns: z.array(columnSchema),
  passedOver: z.array(
    z.object({
      reason: z.enum(['title', 'empty', 'total', 'header', 'scoreless', 'league']),
      count: z.int(),
      rows: z.array(z.int()).describe('The first few'),
    }),
  ),
  questions: z.array(questionSchema),
  problems: remarksSchema.describe('Bad cells. One is enough to refuse the file'),
  notes: remarksSchema.describe('What was read, but deserves a look'),
})

export type Answers = z.infer<typeof answersSchema>
export type Question = z.infer<typeof questionSchema>
export type Remark = z.infer<typeof remarkSchema>
export type Remarks = z.infer<typeof remarksSchema>
export type Column = z.infer<typeof columnSchema>
export type Report = z.infer<typeof reportSchema>
export type PassReason = Report['passedOver'][number]['reason']
