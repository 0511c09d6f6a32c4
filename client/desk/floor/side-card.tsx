import type { ReactNode } from 'react'

interface Props {
  title: string
  /** The name of the button that adds an entry. */
  adds: string
  onAdd(): void
  children: ReactNode
}

export const SideCard = ({ title, adds, onAdd, children }: Props) => (
  <section className="card stack tight" aria-label={title}>
    <div className="row spread">
      <h2>{title}</h2>
      <button type="button" className="button small" aria-label={adds} onClick={onAdd}>
        Add
      </button>
    </div>
    {children}
  </section>
)
