import { z } from 'zod'
import { dateSchema, weekNumberSchema } from '../league/schemas.ts'
import { importChoicesSchema, pastImportSchema, previewSchema, progressSchema } from '../sheet/import-schemas.ts'
import { MAX_FILE_BYTES, MAX_RULES_BYTES } from '../sheet/limits.ts'
import { doneSchema, endpoint, idSchema, topic } from './endpoint.ts'
import { leagueInPath } from './leagues.ts'

const choicesForUpload = importChoicesSchema.extend({ upload: idSchema })

export const uploadScores = endpoint({
  method: 'POST',
  path: '/api/v1/uploads',
  who: ['desk'],
  summary: 'Hand over a file of scores. It is held in memory for an hour, to preview and import',
  input: z.object({ name: z.string().trim().min(1).max(200) }),
  reply: z.object({ upload: z.int() }),
  upload: MAX_FILE_BYTES,
})

export const previewImport = endpoint({
  method: 'POST',
  path: '/api/v1/uploads/:upload/preview',
  who: ['desk'],
  summary: 'What a file is understood to hold, what is wrong with it and what it leaves open; nothing is saved',
  input: choicesForUpload,
  reply: previewSchema,
  bodyLimit: 3 * MAX_RULES_BYTES,
})

export const importScores = endpoint({
  method: 'POST',
  path: '/api/v1/imports',
  who: ['desk'],
  summary: 'Import a file whole, or not at all. `imported` is null if it has nothing new',
  input: choicesForUpload,
  reply: z.object({ imported: pastImportSchema.nullable(), gamesOnFile: z.int() }),
  bodyLimit: 3 * MAX_RULES_BYTES,
})

export const listImports = endpoint({
  method: 'GET',
  path: '/api/v1/imports',
  who: ['desk'],
  summary: 'Past imports, newest first, 20 at a time',
  input: z.object({ before: idSchema.optional().describe("The last page's `next`") }),
  reply: z.object({ imports: z.array(pastImportSchema), next: z.int().nullable() }),
})

export const takeBackImport = endpoint({
  method: 'DELETE',
  path: '/api/v1/imports/:id',
  who: ['desk'],
  summary: 'Take an import back: its games or its league, and the bowlers that nothing else needs',
  input: z.object({ id: idSchema }),
  reply: doneSchema,
})

export const importingTopic = topic({
  name: 'importing',
  who: ['desk'],
  summary: 'How far the work on a file has come, and a count that grows when the imports change. The key is 0',
  value: z.object({ progress: progressSchema.nullable(), changes: z.int() }),
})

const tableFormat = z.enum(['csv', 'xlsx']).default('csv')

const span = z.object({
  from: dateSchema.optional().describe('The first business day'),
  to: dateSchema.optional().describe('The last business day'),
})

export const exportGames = endpoint({
  method: 'GET',
  path: '/api/v1/exports/games',
  who: ['desk'],
  summary: 'Games from the lanes, from paper and from imports, as a file. txt has those with balls, in || notation',
  input: span.extend({
    format: z.enum(['csv', 'xlsx', 'txt']).default('csv'),
    bowler: idSchema.optional(),
    league: idSchema.optional(),
  }),
})

export const exportAverages = endpoint({
  method: 'GET',
  path: '/api/v1/exports/averages',
  who: ['desk'],
  summary: 'The average of every bowler on file, as a file',
  input: span.extend({ format: tableFormat }),
})

export const exportLog = endpoint({
  method: 'GET',
  path: '/api/v1/exports/log',
  who: ['desk'],
  summary: 'Every event of every party, as JSON Lines',
})

const LEAGUE_FILES = ['sheet', 'rules', 'standings', 'averages', 'recaps'] as const

export const exportLeague = endpoint({
  method: 'GET',
  path: '/api/v1/leagues/:league/exports/:file',
  who: ['desk', 'secretary'],
  summary: "One of a league's files. The sheet and the rules, which are JSON, import again to the same standings",
  input: leagueInPath.extend({
    file: z.enum(LEAGUE_FILES),
    format: tableFormat,
    week: weekNumberSchema.optional().describe('Standings and averages as of this week, or its recaps alone'),
  }),
})
