import type { FormEvent, ReactNode } from 'react'
import { Alert } from './alert.tsx'
import { useAction } from './use-action.ts'

interface Props {
  /** The words on its button. */
  action: string
  onSubmit(): Promise<unknown>
  disabled?: boolean
  look?: 'primary' | 'accent'
  /** Goes on the button's line. */
  beside?: ReactNode
  children: ReactNode
}

/** A form that keeps what was typed, and says why, when the server refuses it. */
export function Form({ action, onSubmit, disabled, look = 'primary', beside, children }: Props) {
  const { run, busy, error } = useAction()
  function submit(event: FormEvent) {
    event.preventDefault()
    event.stopPropagation()
    if (!busy) run(onSubmit)
  }
  return (
    <form className="stack" onSubmit={submit}>
      {children}
      <Alert>{error}</Alert>
      <div className="row end">
        {beside}
        <button type="submit" className={`button ${look}`} disabled={disabled}>
          {action}
        </button>
      </div>
    </form>
  )
}
