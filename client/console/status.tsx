import { useLink, useSignal } from '../live/hooks.ts'
import { classes } from '../ui/classes.ts'
import type { Outbox } from './queue/outbox.ts'
import { countWords } from './waiting-list.tsx'

/** Whether what was entered is on the server's disk. */
export function Status({ outbox }: { outbox: Outbox }) {
  const { status, hello } = useLink()
  const { entries, trouble } = useSignal(outbox.state)
  const waiting = entries.length > 0 && `${countWords(entries)} waiting`
  if (status === 'lost') {
    return (
      <span className="badge loud saving" role="status">
        Offline{waiting && `: ${waiting}`}
      </span>
    )
  }
  if (!waiting && (!hello || hello.you.role === 'guest')) return null
  const isHeldUp = trouble !== null || entries.some(({ doubt }) => doubt)
  return <span className={classes('badge saving', isHeldUp && 'warn')}>{waiting || 'All saved'}</span>
}
