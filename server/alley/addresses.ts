import { networkInterfaces } from 'node:os'
import { MINUTE } from '../../shared/time.ts'

export interface Listening {
  protocol: 'http' | 'https'
  host: string
  port: number
  /** The address that screens use, where a proxy or a name stands before the server. */
  publicUrl?: string | undefined
}

/** A router can give this computer another address at any time. */
export const ADDRESS_CHECK_MS = MINUTE

export const EVERY_INTERFACE = ['0.0.0.0', '::']

/** The origins at which other devices reach the server, or failing that this machine does. */
export function addressesOf({ protocol, host, port, publicUrl }: Listening): string[] {
  if (publicUrl) return [new URL(publicUrl).origin]
  if (!EVERY_INTERFACE.includes(host)) return [`${protocol}://${host.includes(':') ? `[${host}]` : host}:${port}`]
  const onNetwork = Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => address)
  return (onNetwork.length > 0 ? onNetwork : ['localhost']).map((address) => `${protocol}://${address}:${port}`)
}
