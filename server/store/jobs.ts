import { Piscina } from 'piscina'
import { Refused } from '../refused.ts'
import type { Job } from './job.ts'
import type { Outcome, Task } from './worker.ts'

/** Threads for reading and parsing that would hold up a ball. They start when first needed. */
export function startJobs(file: string) {
  const pool = new Piscina<Task, Outcome>({
    filename: new URL('./worker.js', import.meta.url).href,
    workerData: file,
    minThreads: 0,
    maxThreads: 3,
    idleTimeout: 15 * 60_000,
    niceIncrement: process.platform === 'linux' ? 10 : 0,
  })
  return {
    async run<Input, Output>(
      { module, name }: Job<Input, Output>,
      input: Input,
      options?: Parameters<Piscina['run']>[1],
    ): Promise<Output> {
      const outcome = await pool.run({ module, name, input }, options)
      if ('refused' in outcome) throw new Refused(...outcome.refused)
      return outcome.value as Output
    },
    close: () => pool.destroy(),
  }
}

export type Jobs = ReturnType<typeof startJobs>
