import type { Db } from './connection.ts'

export interface Job<Input, Output> {
  module: string
  name: string
  work(db: Db, input: Input): Promise<Output>
}

/**
 * Work for another thread, which sees the database as it was at one moment and cannot write. Export it under
 * `name` from `module`, which is `import.meta.url`. What goes in and comes out is copied between threads.
 */
export const job = <Input, Output>(
  module: string,
  name: string,
  work: Job<Input, Output>['work'],
): Job<Input, Output> => ({
  module,
  name,
  work,
})
