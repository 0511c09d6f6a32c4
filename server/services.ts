import type { Logger } from 'pino'
import type { Keys } from './access/keys.ts'
import type { House } from './alley/house.ts'
import type { Backups } from './backups/backups.ts'
import type { Route } from './http/route.ts'
import type { Lanes } from './lanes/lanes.ts'
import type { Leagues } from './leagues/leagues.ts'
import type { listeners } from './listeners.ts'
import type { Sockets } from './live/sockets.ts'
import type { Topics } from './live/topics.ts'
import type { Database } from './store/database.ts'
import type { Jobs } from './store/jobs.ts'

/** What every feature is built on. */
export interface Services {
  folder: string
  database: Database
  jobs: Jobs
  backups: Backups
  house: House
  keys: Keys
  lanes: Lanes
  leagues: Leagues
  sockets: Sockets
  topics: Topics
  /** Told once a bowler is renamed, merged, separated or forgotten. Forgetting rewords other texts too. */
  bowlerChanges: ReturnType<typeof listeners<{ isForgotten: boolean }>>
  log: Logger
  /** The origins at which other devices reach the server. */
  addresses(): string[]
  /** Runs when the server stops, before the database closes. */
  onStop(stop: () => unknown): void
}

export type Feature = (services: Services) => Route[] | Promise<Route[]>
