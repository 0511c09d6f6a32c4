import { whoAmI } from '../../shared/api/access.ts'
import { assignCode, claimKey, offerPairing, pair, showCode } from '../../shared/api/screens.ts'

async function deviceOf(alley, { token }) {
  const client = alley.as(token)
  return { ...client, id: (await client.call(whoAmI)).key }
}

/** A client with a console's rights, and its `id` in the desk's list. */
export async function pairConsole(alley, lanes, kind = 'tablet') {
  const { code } = await alley.desk.call(offerPairing, { kind, lanes })
  return deviceOf(alley, await alley.guest.call(pair, { code }))
}

export async function pairOverhead(alley, lanes) {
  const { code, ticket } = await alley.guest.call(showCode)
  await alley.desk.call(assignCode, { code, lanes })
  return deviceOf(alley, await alley.guest.call(claimKey, { ticket }))
}
