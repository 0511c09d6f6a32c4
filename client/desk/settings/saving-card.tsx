import { type ReactNode, useState } from 'react'
import { Form } from '../../ui/form.tsx'

interface Props {
  title: string
  action: string
  /** What it says once saved. */
  done?: string
  onSave(): Promise<unknown>
  children: ReactNode
}

export function SavingCard({ title, action, done = 'Saved.', onSave, children }: Props) {
  const [isSaved, setSaved] = useState(false)
  async function save() {
    setSaved(false)
    await onSave()
    setSaved(true)
  }
  const status = (
    <span className="grow" role="status">
      {isSaved && done}
    </span>
  )
  return (
    <section className="card stack" aria-label={title} onInput={() => setSaved(false)}>
      <h2>{title}</h2>
      <Form action={action} beside={status} onSubmit={save}>
        {children}
      </Form>
    </section>
  )
}
