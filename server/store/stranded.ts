import { z } from 'zod'
import { commandSchema } from '../../shared/lane/commands.ts'
import { setting } from './settings.ts'

/** What one device handed in for one party. The commands name bowlers by id only. */
const bundleSchema = z.object({
  id: z.int(),
  key: z.int(),
  lane: z.int(),
  party: z.int().nullable(),
  openedAt: z.number(),
  restored: z.boolean(),
  commands: z.array(commandSchema),
})

const traySchema = z.object({ lastId: z.int(), bundles: z.array(bundleSchema) })

export type Bundle = z.infer<typeof bundleSchema>
export type Tray = z.infer<typeof traySchema>

export const traySetting = setting('stranded', traySchema)
