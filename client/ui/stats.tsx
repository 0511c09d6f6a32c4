import { figure } from '../../shared/counts.ts'

interface Props {
  /** By title. One that is undefined is left out. */
  figures: Record<string, number | string | undefined>
  className: string
}

/** A few large figures, each over its title. */
export const Stats = ({ figures, className }: Props) => (
  <dl className={className}>
    {Object.entries(figures).map(
      ([title, value]) =>
        value !== undefined && (
          <div key={title} className="stat">
            <dt>{title}</dt>
            <dd>{typeof value === 'number' ? figure(value) : value}</dd>
          </div>
        ),
    )}
  </dl>
)
