import './editing.css'
import type { ComponentProps, ReactNode } from 'react'
import { Alert } from '../../ui/alert.tsx'
import { Field, SelectField } from '../../ui/field.tsx'
import { useLeague } from '../league-context.ts'
import { weekText } from '../wording.ts'

/** What a form's fields hold, by name. An empty field has no number. */
export function entriesOf(form: HTMLFormElement, submitter?: HTMLElement | null) {
  const data = new FormData(form, submitter)
  const text = (name: string) => String(data.get(name) ?? '').trim()
  return { text, has: (name: string) => data.has(name), number: (name: string) => numberIn(text(name)) }
}

export const numberIn = (text: string): number | undefined => (text === '' ? undefined : Number(text))

export type Entries = ReturnType<typeof entriesOf>

interface FormProps extends Omit<ComponentProps<'form'>, 'onSubmit'> {
  submit: string
  error?: string | null
  /** Other buttons. */
  beside?: ReactNode
  onSubmit(entries: Entries): void
}

export const Form = ({ submit, error, beside, onSubmit, children, ...form }: FormProps) => (
  <form
    className="stack"
    {...form}
    onSubmit={(event) => {
      event.preventDefault()
      onSubmit(entriesOf(event.currentTarget, (event.nativeEvent as SubmitEvent).submitter))
    }}
  >
    {children}
    <Alert>{error}</Alert>
    <div className="row">
      <button type="submit" className="button primary">
        {submit}
      </button>
      {beside}
    </div>
  </form>
)

export const NumberField = (props: ComponentProps<typeof Field>) => <Field type="number" min={0} {...props} />

export const Action = ({ look = '', ...button }: ComponentProps<'button'> & { look?: string }) => (
  <button type="button" className={`button ${look}`} {...button} />
)

/** One of the season's weeks, or with `none` perhaps no week. */
export const WeekField = ({ none, ...select }: ComponentProps<typeof SelectField> & { none?: string }) => (
  <SelectField {...select}>
    {none && <option value="">{none}</option>}
    {useLeague().weeks.map((week) => (
      <option key={week.number} value={week.number}>
        {weekText(week)}
      </option>
    ))}
  </SelectField>
)
