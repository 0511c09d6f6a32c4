import type { ReactNode } from 'react'

/** A line that a screen reader speaks as it appears. With nothing to say it renders nothing. */
export function Alert({ tone = 'bad', children }: { tone?: 'bad' | 'warn' | 'good' | 'info'; children: ReactNode }) {
  if (!children) return null
  return (
    <div className={`alert ${tone}`} role={tone === 'bad' ? 'alert' : 'status'}>
      {children}
    </div>
  )
}
