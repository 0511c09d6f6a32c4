import { z } from 'zod'
import { daySchema } from '../floor/schemas.ts'
import { foundGameSchema, scoreSheetSchema } from '../history/schemas.ts'
import { loggedEventSchema } from '../lane/events.ts'
import { laneNumberSchema } from '../lane/terms.ts'
import { endpoint, idSchema } from './endpoint.ts'

export const findGames = endpoint({
  method: 'GET',
  path: '/api/v1/games',
  who: ['desk'],
  summary: 'Games from the lanes, from paper and from imports, newest first',
  input: z.object({
    bowler: idSchema.optional(),
    from: daySchema.optional().describe('The first business day'),
    to: daySchema.optional().describe('The last business day'),
    lane: laneNumberSchema.optional(),
    league: idSchema.optional(),
    after: z.string().max(400).optional().describe('The `next` of the page before'),
    limit: z.int().min(1).max(200).default(50),
  }),
  reply: z.object({ games: z.array(foundGameSchema), next: z.string().nullable() }),
})

export const getParty = endpoint({
  method: 'GET',
  path: '/api/v1/parties/:party',
  who: ['desk'],
  summary: "A party's whole log, across lanes, with who sent each event",
  input: z.object({ party: idSchema }),
  reply: z.object({
    events: z.array(loggedEventSchema),
    senders: z.array(z.object({ id: z.int(), label: z.string() })),
    epoch: z.number(),
    sheet: z.string().describe("The path of the party's score sheet, which needs no sign-in"),
  }),
})

export const getSheetLink = endpoint({
  method: 'GET',
  path: '/api/v1/lanes/:lane/score-sheet',
  who: 'anyone',
  summary: 'The lasting link to the score sheet of the party now on a lane',
  input: z.object({ lane: laneNumberSchema, party: idSchema.optional().describe('Refuse unless it is this party') }),
  reply: z.object({ party: z.int(), path: z.string() }),
})

export const getScoreSheet = endpoint({
  method: 'GET',
  path: '/api/v1/score-sheets/:token',
  who: 'anyone',
  summary: "One party's games, for whoever holds its link",
  input: z.object({ token: z.string().max(64) }),
  reply: scoreSheetSchema,
})
