import { z } from 'zod'
import { idSchema } from '../api/endpoint.ts'
import { ballSchema, frameNumberSchema, noTapSchema } from '../scoring/schemas.ts'
import { MAX_BOWLERS } from './limits.ts'
import {
  gameNumberSchema,
  gamesBoughtSchema,
  handicapSchema,
  laneNumberSchema,
  leagueTermsSchema,
  lineIdSchema,
  matchSchema,
  minutesSchema,
  nameSchema,
  ONE_LINE,
  placeSchema,
  seatSchema,
  styleSchema,
} from './terms.ts'

const commandIdSchema = z.string().min(1).max(64).regex(ONE_LINE, 'An id is one line of text')

const command = <Type extends string, Fields extends z.ZodRawShape>(type: Type, fields: Fields) =>
  z.object({
    type: z.literal(type),
    id: commandIdSchema.describe('Random, chosen by the sender; makes it safe to send the command again'),
    lane: laneNumberSchema,
    party: idSchema.optional().describe('Refuse unless this party is on the lane'),
    epoch: z.union([z.number(), z.string().max(64)]).optional(),
    expectedSeq: z.int().min(0).optional(),
    ...fields,
  })

const entrantSchema = z
  .object({
    id: idSchema.optional().describe('A bowler on file'),
    name: nameSchema.optional().describe('A walk-in'),
    onFile: z.boolean().optional().describe('Keep this new name on file'),
    ...seatSchema.pick({ handicap: true, noTap: true, bumpers: true, away: true, league: true }).partial().shape,
  })
  .refine((entrant) => entrant.id !== undefined || entrant.name !== undefined, 'A bowler needs a name or an id')

const entrantOrId = z.union([entrantSchema, idSchema], 'A bowler is {name}, {id} or an id')
const entrants = z.array(entrantOrId).max(MAX_BOWLERS, `A lane takes at most ${MAX_BOWLERS} bowlers`)
/** Too high a count is for the rack to refuse, since it can say how many pins stand. */
const ballEntry = ballSchema
  .extend({ pins: z.int().min(0).describe('Pins that fell, up to those that stand') })
  .partial()
const frameEntry = z.array(ballEntry).max(3)
const line = { game: gameNumberSchema.optional(), bowler: lineIdSchema }
const bought = { games: gamesBoughtSchema.optional(), minutes: minutesSchema.optional() }

export const commandSchema = z.discriminatedUnion('type', [
  command('open', {
    bowlers: entrants.min(1, 'A lane needs at least one bowler'),
    title: nameSchema.optional().describe('The name of the party or team'),
    style: styleSchema.optional(),
    ...bought,
    match: matchSchema.optional(),
    bench: entrants.optional().describe('Substitutes that the console may bring in'),
    practice: z.boolean().optional(),
  }),
  command('roll', { ...ballEntry.shape, at: placeSchema.optional() }),
  command('undo', { of: commandIdSchema.optional() }),
  command('correct', { ...line, frame: frameNumberSchema, balls: frameEntry }),
  command('enter', { ...line, frames: z.array(frameEntry).max(10) }).describe('Types in a game begun on paper'),
  command('reassign', {
    ...line,
    frame: frameNumberSchema,
    ball: z.int().min(1).max(3).optional().describe('Move the balls from this one on; by default all'),
    to: idSchema,
    swap: z.boolean().optional().describe('Exchange the frame between the two bowlers'),
  }).describe('Moves balls that were given to the wrong bowler'),
  command('nextGame', { after: gameNumberSchema.optional() }),
  command('add', { bowler: entrantOrId, join: z.enum(['catchUp', 'currentFrame', 'nextGame']).optional() }),
  command('rename', { bowler: idSchema, name: nameSchema }),
  command('reorder', { order: z.array(idSchema).max(MAX_BOWLERS) }),
  command('skip', { bowler: idSchema, skipped: z.boolean().default(true) }),
  command('remove', { bowler: idSchema }),
  command('setBowler', {
    bowler: idSchema,
    handicap: handicapSchema.optional(),
    noTap: noTapSchema.nullable().optional(),
    bumpers: z.boolean().optional(),
    league: leagueTermsSchema.optional(),
  }),
  command('attend', { bowler: idSchema, as: z.enum(['absent', 'vacant', 'late', 'present']) }).describe(
    'Absent and vacant miss the frames left; late joins at the current frame; present catches up',
  ),
  command('substitute', { bowler: idSchema, by: entrantOrId }),
  command('setStyle', { style: styleSchema }).describe('For this game if it has no ball yet, else from the next'),
  command('practice', { on: z.boolean() }),
  command('extend', bought),
  command('move', { to: laneNumberSchema }),
  command('moveBowler', { bowler: idSchema, to: laneNumberSchema }),
  command('close', {}),
  command('reopen', { closed: idSchema.describe('The party to bring back') }),
])

export type Command = z.infer<typeof commandSchema>
export type CommandOf<Type extends Command['type']> = Extract<Command, { type: Type }>
export type Entrant = z.infer<typeof entrantSchema>

/** A command before its sender adds the id and the lane. */
export type Intent = { [Type in Command['type']]: Omit<CommandOf<Type>, 'id' | 'lane'> }[Command['type']]
