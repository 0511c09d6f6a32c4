import { type ComponentProps, type ReactNode, useId } from 'react'
import { classes } from './classes.ts'

interface Labelled {
  label: string
  hint?: ReactNode
  error?: string | null
  className?: string
}

type Wiring = Pick<ComponentProps<'input'>, 'id' | 'aria-describedby' | 'aria-invalid'>

function Labelling({ label, hint, error, className, control }: Labelled & { control(wiring: Wiring): ReactNode }) {
  const id = useId()
  const below = error || hint
  return (
    <div className={classes('field', className)}>
      <label htmlFor={id}>{label}</label>
      {control({ id, 'aria-describedby': below ? `${id}-below` : undefined, 'aria-invalid': Boolean(error) })}
      {below && (
        <small id={`${id}-below`} className={classes(error && 'wrong')}>
          {below}
        </small>
      )}
    </div>
  )
}

export const Field = ({ label, hint, error, className, ...input }: Labelled & ComponentProps<'input'>) => (
  <Labelling {...{ label, hint, error, className }} control={(wiring) => <input {...wiring} {...input} />} />
)

export const SelectField = ({ label, hint, error, className, ...select }: Labelled & ComponentProps<'select'>) => (
  <Labelling {...{ label, hint, error, className }} control={(wiring) => <select {...wiring} {...select} />} />
)

export const TextField = ({ label, hint, error, className, ...text }: Labelled & ComponentProps<'textarea'>) => (
  <Labelling {...{ label, hint, error, className }} control={(wiring) => <textarea {...wiring} {...text} />} />
)

export const Check = ({ label, ...input }: { label: ReactNode } & ComponentProps<'input'>) => (
  <label className="check">
    <input type="checkbox" {...input} />
    {label}
  </label>
)
