import { randomInt, randomUUID } from 'node:crypto'
import type { Logger } from 'pino'
import { z } from 'zod'
import { type AlleySettings, alleySchema } from '../../shared/api/alley.ts'
import { businessDay, type Calendar } from '../../shared/floor/day.ts'
import { newToken } from '../access/keys.ts'
import { deskPassword, type HashedPassword } from '../access/password.ts'
import { listeners } from '../listeners.ts'
import { Refused } from '../refused.ts'
import type { Db } from '../store/connection.ts'
import type { Database } from '../store/database.ts'
import { openLanes } from '../store/log.ts'
import { readOrBegin, setting } from '../store/settings.ts'

const alleySetting = setting('alley', alleySchema)

/** The time zones and day starts that the alley has had before, oldest first. */
const formerCalendars = setting(
  'formerCalendars',
  z.array(alleySchema.pick({ timeZone: true, dayStartsAt: true }).extend({ until: z.number() })),
)

export const epochSetting = setting('epoch', z.int())

/** Tells this alley's data, and its backups, from another's. */
export const originSetting = setting('origin', z.object({ id: z.string(), time: z.number() }))

export const newEpoch = (): number => randomInt(1, 2 ** 31)

const defaults = (): AlleySettings => ({
  name: 'Pinfall',
  lanes: 12,
  timeZone: new Intl.DateTimeFormat().resolvedOptions().timeZone ?? 'UTC',
  dayStartsAt: 5,
})

export const alleyOf = async (db: Db): Promise<AlleySettings> => (await alleySetting.read(db)) ?? defaults()

/** Dates a moment as the alley did then, so that a new time zone moves no match to another night. */
export async function daysAsTheyWere(db: Db): Promise<(time: number) => string> {
  const [former, today] = [await formerCalendars.read(db), await alleyOf(db)]
  return (time) => businessDay(time, former?.find(({ until }) => time < until) ?? today)
}

async function retireCalendar(db: Db, { timeZone, dayStartsAt }: Calendar, next: Calendar): Promise<void> {
  if (timeZone === next.timeZone && dayStartsAt === next.dayStartsAt) return
  await formerCalendars.write(db, [
    ...((await formerCalendars.read(db)) ?? []),
    { timeZone, dayStartsAt, until: Date.now() },
  ])
}

/** The alley's own settings, and whether it has been set up. */
export async function loadHouse(database: Database, log: Logger) {
  const changes = listeners<AlleySettings>(log)
  let settings = await database.read(alleyOf)
  let secret = (await database.read(deskPassword.read)) ? null : newToken()
  const epoch = await readOrBegin(database, epochSetting, newEpoch())
  const origin = await readOrBegin(database, originSetting, { id: randomUUID(), time: Date.now() })

  async function save(db: Db, changed: Partial<AlleySettings>): Promise<AlleySettings> {
    const before = (await alleySetting.read(db)) ?? settings
    const next = { ...before, ...changed }
    const busy = (await openLanes(db)).find(({ lane }) => lane > next.lanes)
    if (busy)
      throw new Refused(
        409,
        'LANE_BUSY',
        `Lane ${busy.lane} is in use. Close it before going down to ${next.lanes} lanes.`,
      )
    await retireCalendar(db, before, next)
    await alleySetting.write(db, next)
    return next
  }

  return {
    epoch,
    origin,
    settings: () => settings,
    /** What the set-up link holds; null once there is a desk password. */
    setUpSecret: () => secret,
    onChange: changes.add,
    async change(changed: Partial<AlleySettings>): Promise<void> {
      settings = await database.write((db) => save(db, changed))
      changes.tell(settings)
    },
    async setUp(password: HashedPassword, changed: Partial<AlleySettings>): Promise<void> {
      settings = await database.write(async (db) => {
        if (await deskPassword.read(db)) throw new Refused(409, 'ALREADY_SET_UP', 'This alley is already set up.')
        await deskPassword.write(db, password)
        return save(db, changed)
      })
      secret = null
      changes.tell(settings)
    },
  }
}

export type House = Awaited<ReturnType<typeof loadHouse>>
