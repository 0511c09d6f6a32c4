import { destination, pino } from 'pino'

/** JSON lines on standard error, which leaves standard output to what a person reads. */
export const openLog = () =>
  pino(
    { base: null, level: process.env.PINFALL_LOG_LEVEL ?? 'warn' },
    destination({ fd: 2, sync: true }).on('error', () => {}),
  )
