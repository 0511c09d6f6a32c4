import type { ReactNode } from 'react'
import { Dialog } from './dialog.tsx'
import { Form } from './form.tsx'

interface Props {
  title: string
  /** The words on the button that does it, and on the one that does not. */
  action: string
  keep?: string
  disabled?: boolean
  onConfirm(): Promise<unknown>
  onClose(): void
  children: ReactNode
}

/** Asks before what cannot be taken back. The way out comes first, so that a stray Enter does no harm. */
export function Confirm({ title, action, keep = 'Keep it', disabled, onConfirm, onClose, children }: Props) {
  const wayOut = (
    <button type="button" className="button" onClick={onClose}>
      {keep}
    </button>
  )
  return (
    <Dialog title={title} onClose={onClose}>
      <Form action={action} look="accent" disabled={disabled} beside={wayOut} onSubmit={onConfirm}>
        {children}
      </Form>
    </Dialog>
  )
}
