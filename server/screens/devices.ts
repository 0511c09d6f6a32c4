import { z } from 'zod'
import type { Screen } from '../../shared/api/screens.ts'
import { consolePage, lanesTitle, overheadPage } from '../../shared/lane/pages.ts'
import type { Caller } from '../access/caller.ts'
import { giveCookie } from '../access/credentials.ts'
import type { Exchange } from '../http/route.ts'
import { viewOrThrow } from '../lanes/sockets.ts'
import { notFound, Refused } from '../refused.ts'
import type { Services } from '../services.ts'
import { setting } from '../store/settings.ts'

/** What a device is to be. A phone has parties; the others stay with their lanes. */
export interface Post {
  kind: Screen['kind']
  lanes: number[]
  parties: number[]
  label?: string | undefined
}

const NOUNS = { overhead: 'TV', tablet: 'tablet', phone: 'phone', sensor: 'sensor' }

const usualLabel = (kind: Post['kind'], lanes: number[]) => `${lanesTitle(lanes)} ${NOUNS[kind]}`

/** A sensor has a tablet's rights, so its key alone does not tell them apart. */
const sensorKeys = setting('sensorKeys', z.array(z.int()))

export const isDevice = ({ role }: Caller): boolean => role === 'display' || role === 'scorekeeper'

/** The keys of televisions, consoles and sensors, as the desk knows them. */
export async function loadDevices({ database, keys, lanes, sockets }: Services) {
  let sensors = (await database.read(sensorKeys.read)) ?? []

  const lanesOf = (device: Pick<Caller, 'lanes' | 'parties'>): number[] =>
    [...device.lanes, ...device.parties.flatMap((id) => lanes.party(id)?.lane ?? [])].sort((a, b) => a - b)

  function kindOf({ id, role, parties }: Caller): Post['kind'] {
    if (role === 'display') return 'overhead'
    if (parties.length > 0) return 'phone'
    return sensors.includes(id) ? 'sensor' : 'tablet'
  }

  const list = (): Screen[] =>
    keys
      .list()
      .filter(isDevice)
      .map((key) => {
        const { id, label } = key
        return { id, kind: kindOf(key), label, lanes: lanesOf(key), connected: sockets.isConnected(key) }
      })
      .filter((screen) => screen.lanes.length > 0)
      .sort((a, b) => Math.min(...a.lanes) - Math.min(...b.lanes) || a.kind.localeCompare(b.kind) || a.id - b.id)

  function find(id: number): Screen {
    const screen = list().find((listed) => listed.id === id)
    if (!screen) throw notFound(`screen ${id}`)
    return screen
  }

  function postAt(kind: Post['kind'], numbers: number[], label?: string): Post {
    const parties = numbers.flatMap((number) => viewOrThrow(lanes, number).party?.id ?? [])
    if (kind !== 'phone') return { kind, lanes: numbers, parties: [], label }
    if (parties.length === 0) {
      const where = lanesTitle(numbers).toLowerCase()
      throw new Refused(409, 'LANE_FREE', `Nobody is bowling on ${where}. The desk opens the lane first.`)
    }
    return { kind, lanes: [], parties, label }
  }

  async function issue({ kind, label, ...post }: Post, token?: string) {
    const at = lanesOf(post)
    if (at.length === 0) throw new Refused(409, 'LANE_FREE', 'That party has left.')
    const role = kind === 'overhead' ? 'display' : 'scorekeeper'
    const issued = await keys.issue({ role, label: label ?? usualLabel(kind, at), ...post }, token)
    if (kind === 'sensor') {
      sensors = [...sensors, issued.key.id].filter((id) => keys.list().some((key) => key.id === id))
      await database.write((db) => sensorKeys.write(db, sensors))
    }
    return issued
  }

  async function change(id: number, label: string | undefined, to: number[] | undefined): Promise<void> {
    const screen = find(id)
    if (to && screen.kind === 'phone') throw new Refused(409, 'NOT_MOUNTED', 'A phone goes wherever its party does.')
    if (to?.[1] && screen.kind === 'sensor') throw new Refused(400, 'BAD_REQUEST', 'A sensor serves one lane.')
    const wanted = label ?? screen.label
    if (!to) return void (await keys.change(id, { label: wanted }))
    const isUsual = wanted === usualLabel(screen.kind, screen.lanes)
    await keys.change(id, {
      lanes: postAt(screen.kind, to).lanes,
      label: isUsual ? usualLabel(screen.kind, to) : wanted,
    })
  }

  /** Hands a device its key. One that is paired anew gives up its old key, which would linger in the desk's list. */
  async function admit(key: Caller, token: string, { caller, response }: Exchange) {
    if (isDevice(caller) && caller.id !== key.id) await keys.revoke(caller.id)
    giveCookie(response, 'screen', token)
    const at = lanesOf(key)
    return { token, page: at.length === 0 ? '/' : (key.role === 'display' ? overheadPage : consolePage)(at) }
  }

  return { list, find, lanesOf, postAt, issue, admit, change }
}

export type Devices = Awaited<ReturnType<typeof loadDevices>>
