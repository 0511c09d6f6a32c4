import { createHmac } from 'node:crypto'
import { z } from 'zod'
import { hashOf, newToken } from '../access/keys.ts'
import { notFound } from '../refused.ts'
import type { Database } from '../store/database.ts'
import { openingTime } from '../store/history/parties.ts'
import { readOrBegin, setting } from '../store/settings.ts'

const secretSetting = setting('sheetSecret', z.string())

/** 132 bits, which still make a small QR code. */
const SIGNATURE_LENGTH = 22

/** A link is a party's id, signed. Its opening time is signed too, since ids repeat after a restore. */
export async function loadSheetLinks(database: Database) {
  const secret = await readOrBegin(database, secretSetting, newToken())

  function tokenOf(party: number, openedAt: number | undefined): string {
    const signature = createHmac('sha256', secret).update(`${party} ${openedAt}`).digest('base64url')
    return `${party}-${signature.slice(0, SIGNATURE_LENGTH)}`
  }

  return {
    pathOf: (party: number, openedAt: number | undefined) => `/score-sheet/${tokenOf(party, openedAt)}`,
    async partyOf(token: string): Promise<number> {
      const party = Number(/^\d{1,9}(?=-)/.exec(token)?.[0] ?? 0)
      const openedAt = await database.read((db) => openingTime(db, party))
      // Comparing hashes takes no longer for a nearer guess.
      if (hashOf(token) !== hashOf(tokenOf(party, openedAt))) throw notFound('such score sheet')
      return party
    },
  }
}
