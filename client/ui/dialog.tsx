import { type ReactNode, useId, useLayoutEffect, useRef } from 'react'
import { classes } from './classes.ts'

interface DialogProps {
  title: string
  wide?: boolean
  /** Escape or the close button. The parent then stops rendering the dialog. */
  onClose(): void
  children: ReactNode
}

/** Modal while it is rendered. The focus goes to its first control, and afterwards back to where it was. */
export function Dialog({ title, wide, onClose, children }: DialogProps) {
  const ref = useRef<HTMLDialogElement>(null)
  const heading = useId()
  useLayoutEffect(() => {
    const dialog = ref.current
    dialog?.showModal()
    return () => dialog?.close()
  }, [])
  return (
    <dialog
      ref={ref}
      className={classes('dialog', wide && 'wide')}
      aria-labelledby={heading}
      onClose={(event) => event.target === ref.current && !ref.current.open && onClose()}
    >
      <h2 id={heading}>{title}</h2>
      <div className="stack">{children}</div>
      <button type="button" className="button quiet dismiss" aria-label="Dismiss" onClick={onClose}>
        ×
      </button>
    </dialog>
  )
}
