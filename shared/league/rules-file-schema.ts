import { z } from 'zod'
import { nameSchema } from '../lane/terms.ts'
import {
  averageRulingSchema,
  carriedTeamSchema,
  memberSchema,
  pointsRulingSchema,
  ruleChangeSchema,
  rulesPatchSchema,
  rulesSchema,
  teamSchema,
  weekNumberSchema,
} from './schemas.ts'

const fractionSchema = z
  .string()
  .regex(/^\d+\/\d+$/)
  .transform((text) => Number.parseInt(text, 10) / Number(text.split('/')[1]))

const shareSchema = z
  .union([z.number(), fractionSchema], 'A share is a number from 0 to 1, or a fraction such as "2/3"')
  .pipe(rulesSchema.shape.prizeMinimum)

const reason = pointsRulingSchema.shape.reason.default('')
const none = (schema: z.ZodNumber) => schema.default(0)
const { won, lost, unearned, scratchPins, handicapPins } = carriedTeamSchema.shape
const points = { won: none(won), lost: none(lost), unearned: none(unearned) }

const carried = z.strictObject({ ...points, scratchPins: none(scratchPins), handicapPins: none(handicapPins) })

/** Any of the rules, and the facts that a score sheet has no column for. Teams and bowlers go by name. */
export const rulesFileSchema = rulesPatchSchema.extend({
  prizeMinimum: shareSchema.optional(),
  changes: z.array(ruleChangeSchema.strict()).optional(),
  splits: z.array(weekNumberSchema).optional().describe('The weeks in which the points restart'),
  teams: z.array(teamSchema.omit({ id: true }).extend({ carried: carried.optional() }).strict()).optional(),
  bowlers: z
    .array(memberSchema.omit({ id: true }).extend({ name: nameSchema, team: nameSchema.nullish() }).strict())
    .optional(),
  rulings: z
    .array(
      z.discriminatedUnion('type', [
        pointsRulingSchema.extend({ ...points, team: nameSchema, reason }).strict(),
        averageRulingSchema.extend({ bowler: nameSchema, reason }).strict(),
      ]),
    )
    .optional(),
})

export type RulesFile = z.infer<typeof rulesFileSchema>
