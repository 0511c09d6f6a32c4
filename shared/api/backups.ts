import { z } from 'zod'
import { endpoint, topic } from './endpoint.ts'

const backupSchema = z.object({ name: z.string(), time: z.number(), bytes: z.number() })

export type Backup = z.infer<typeof backupSchema>

const backupsSchema = z.object({
  backups: z.array(backupSchema).describe('Newest first. Each was checked when it was made'),
  folder: z.string(),
  secondFolder: z.string().nullable(),
  problem: z.string().nullable().describe('Why the last backup, or its second copy, failed'),
})

export type BackupsState = z.infer<typeof backupsSchema>

export const backupsTopic = topic({ name: 'backups', who: ['desk'], summary: 'The backups', value: backupsSchema })

export const listBackups = endpoint({
  method: 'GET',
  path: '/api/v1/backups',
  who: ['desk'],
  summary: 'The backups',
  reply: backupsSchema,
})

export const makeBackup = endpoint({
  method: 'POST',
  path: '/api/v1/backups',
  who: ['desk'],
  summary: 'Make a backup now',
  reply: backupsSchema,
})

export const setSecondFolder = endpoint({
  method: 'PUT',
  path: '/api/v1/backups/second-folder',
  who: ['desk'],
  summary: 'Name a folder on the server that gets a copy of each backup, or none',
  input: z.object({ folder: z.string().trim().min(1).max(500).nullable() }),
  reply: backupsSchema,
})

export const downloadBackup = endpoint({
  method: 'GET',
  path: '/api/v1/backups/:name',
  who: ['desk'],
  summary: 'A backup, as a SQLite file',
  input: z.object({ name: z.string().max(100) }),
})
