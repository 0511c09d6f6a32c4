import type { Screen } from '../../../shared/api/screens.ts'

export const KINDS: Record<Screen['kind'], string> = {
  overhead: 'Overhead',
  tablet: 'Mounted console',
  phone: "Guest's phone",
  sensor: 'Sensor',
}

export const isConsole = ({ kind }: Pick<Screen, 'kind'>): boolean => kind === 'tablet' || kind === 'phone'

/** A sensor that only posts balls holds no connection, so its silence is no fault. */
export function Connection({ screen: { connected, kind } }: { screen: Screen }) {
  if (connected) return <span className="badge good">Connected</span>
  return kind === 'sensor' ? <span className="badge">Has a key</span> : <span className="badge bad">Offline</span>
}
