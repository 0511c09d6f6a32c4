import type { Logger } from 'pino'

/** Those who want to hear of something that has already happened. One that throws stops neither it nor the others. */
export function listeners<News>(log: Logger) {
  const all: ((news: News) => unknown)[] = []
  const report = (error: unknown) => log.error(error)
  return {
    add: (listener: (news: News) => unknown): void => void all.push(listener),
    tell(news: News): void {
      for (const listener of all) {
        try {
          const work = listener(news)
          if (work instanceof Promise) work.catch(report)
        } catch (error) {
          report(error)
        }
      }
    },
  }
}
