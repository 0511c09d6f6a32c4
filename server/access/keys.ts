import { createHash, randomBytes } from 'node:crypto'
import type { Logger } from 'pino'
import { listeners } from '../listeners.ts'
import { notFound } from '../refused.ts'
import type { Database } from '../store/database.ts'
import { addKey, type Key, liveKeys, saveKey } from '../store/keys.ts'
import { type Caller, GUEST } from './caller.ts'

export type Grant = Pick<Key, 'role' | 'label'> & Partial<Pick<Key, 'lanes' | 'parties' | 'league' | 'endsAt'>>

export const newToken = (): string => randomBytes(24).toString('base64url')

export const hashOf = (token: string): string => createHash('sha256').update(token).digest('base64url')

const isLive = (key: Key) => key.endsAt === null || key.endsAt > Date.now()

/** The keys in force. They are looked up for every command, so a change holds at once, on open sockets too. */
export async function loadKeys(database: Database, log: Logger) {
  const byHash = new Map((await database.read((db) => liveKeys(db, Date.now()))).map((key) => [key.hash, key]))
  const changes = listeners<Key>(log)
  const list = () => [...byHash.values()].filter(isLive)

  function keep(key: Key): Key {
    if (isLive(key)) byHash.set(key.hash, key)
    else byHash.delete(key.hash)
    changes.tell(key)
    return key
  }

  async function change(id: number, grant: Partial<Grant>): Promise<Key> {
    const saved = await database.write((db) => {
      const key = list().find((live) => live.id === id)
      if (!key) throw notFound(`key ${id}`)
      return saveKey(db, { ...key, ...grant })
    })
    return keep(saved)
  }

  return {
    list,
    change,
    onChange: changes.add,
    /** The first of these hashed tokens that is a key in force. */
    callerFor(hashes: readonly string[]): Caller {
      for (const hash of hashes) {
        const key = byHash.get(hash)
        if (key && isLive(key)) return key
      }
      return GUEST
    },
    /** The token is not kept: only its hash is. */
    async issue(grant: Grant, token = newToken()): Promise<{ key: Key; token: string }> {
      const fields = {
        lanes: [],
        parties: [],
        league: null,
        endsAt: null,
        ...grant,
        hash: hashOf(token),
        createdAt: Date.now(),
      }
      return { key: keep(await database.write((db) => addKey(db, fields))), token }
    },
    /** Takes up labels that were changed in the database, as forgetting a bowler does. */
    async readLabels(): Promise<void> {
      for (const key of await database.read((db) => liveKeys(db, Date.now()))) {
        if (byHash.get(key.hash)?.label !== key.label) keep(key)
      }
    },
    /** A revoked key ends at time 0, so that no clock brings it back. */
    revoke: (id: number): Promise<Key> => change(id, { endsAt: 0 }),
  }
}

export type Keys = Awaited<ReturnType<typeof loadKeys>>
