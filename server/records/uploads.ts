import { randomInt } from 'node:crypto'
import type { Request } from 'express'
import { MAX_FILE_BYTES, TOO_LARGE } from '../../shared/sheet/limits.ts'
import { Refused } from '../refused.ts'
import type { ScoreFile } from './plan.ts'

const HELD_MS = 3_600_000
const MOST_HELD = 3

/** Joining a large body into one buffer would hold up the lanes. A Blob of Blobs copies nothing. */
async function bodyOf(request: Request): Promise<Blob> {
  const tooLarge = new Refused(413, 'TOO_LARGE', TOO_LARGE)
  if (Number(request.headers['content-length']) > MAX_FILE_BYTES) throw tooLarge
  const parts: Blob[] = []
  let size = 0
  for await (const chunk of request.iterator({ destroyOnReturn: false })) {
    size += chunk.length
    if (size > MAX_FILE_BYTES) throw tooLarge
    parts.push(new Blob([chunk]))
  }
  return new Blob(parts)
}

/** Files that wait to be imported. They hold names, so they never reach the disk. */
export function holdUploads() {
  const held = new Map<number, ScoreFile>()
  return {
    async add(name: string, request: Request): Promise<number> {
      // An id that a page kept across a restart must not name another file.
      const id = randomInt(1, 2_000_000_000)
      held.set(id, { name, bytes: await bodyOf(request) })
      for (const old of [...held.keys()].slice(0, -MOST_HELD)) held.delete(old)
      setTimeout(() => held.delete(id), HELD_MS).unref()
      return id
    },
    get(id: number): ScoreFile {
      const file = held.get(id)
      if (!file) throw new Refused(404, 'NOT_FOUND', 'The server no longer holds that file. Choose it again.')
      return file
    },
    drop: (id: number) => held.delete(id),
  }
}
