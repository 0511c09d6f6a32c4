import type { FormEvent, ReactNode } from 'react'
import { Alert } from '../../ui/alert.tsx'

interface Props {
  action: string
  write: { isPending: boolean; error: Error | null }
  onSubmit(): void
  children: ReactNode
}

export function ScreenForm({ action, write, onSubmit, children }: Props) {
  function submit(event: FormEvent) {
    event.preventDefault()
    onSubmit()
  }
  return (
    <form className="stack" onSubmit={submit}>
      {children}
      <Alert>{write.error?.message}</Alert>
      <div className="row end">
        <button type="submit" className="button primary" disabled={write.isPending}>
          {action}
        </button>
      </div>
    </form>
  )
}
