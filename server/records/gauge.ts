import { type Progress, STAGES } from '../../shared/sheet/import-schemas.ts'

/** Progress in memory that threads share, since a worker in the middle of parsing sends no messages. */
export type Gauge = Int32Array

export const newGauge = (): Gauge => new Int32Array(new SharedArrayBuffer(12))

/** Starts a stage at its first call. */
export const setGauge =
  (gauge: Gauge, stage: Progress['stage']) =>
  (done: number, total: number | null): void =>
    gauge.set([STAGES.indexOf(stage), done, total ?? 0])

export const readGauge = ([stage = 0, done = 0, total = 0]: Gauge): Progress => ({
  stage: STAGES[stage] ?? 'reading',
  done,
  total: total || null,
})
