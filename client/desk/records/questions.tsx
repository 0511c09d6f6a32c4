import { type FormEvent, useState } from 'react'
import { MAX_NAME_LENGTH } from '../../../shared/lane/limits.ts'
import type { Answers, Question, Report } from '../../../shared/sheet/schemas.ts'
import { Check, Field } from '../../ui/field.tsx'

export interface Answering {
  report: Report
  answers: Answers
  onAnswer(answers: Answers): void
}

function Whose({ text, onName }: { text: string; onName(name: string): void }) {
  function submit(event: FormEvent<HTMLFormElement>) {
    event.preventDefault()
    onName(String(new FormData(event.currentTarget).get('name')))
  }
  return (
    <form className="row bottom" onSubmit={submit}>
      <Field label={text} name="name" required maxLength={MAX_NAME_LENGTH} autoComplete="off" />
      <button type="submit" className="button">
        Use this name
      </button>
    </form>
  )
}

/** The server stops asking what has been answered, but the question stays here so that its answer can be changed. */
export function Questions({ report, answers, onAnswer }: Answering) {
  const [asked, setAsked] = useState<Question[]>([])
  const fresh = report.questions.filter(({ about }) => !asked.some((question) => question.about === about))
  if (fresh.length > 0) setAsked([...asked, ...fresh])
  const shown = asked.filter(({ about }) => answers[about] || report.questions.some((open) => open.about === about))
  if (shown.length === 0) return null
  return (
    <section className="card stack">
      <h2>What the file leaves open</h2>
      {shown.map(({ about, text, choices }) =>
        choices.length === 0 ? (
          <Whose key={about} text={text} onName={(bowler) => onAnswer({ bowler })} />
        ) : (
          <fieldset key={about}>
            <legend>{text}</legend>
            <div className="row choices">
              {choices.map(({ value, label }) => (
                <Check
                  key={value}
                  type="radio"
                  name={about}
                  label={label}
                  checked={answers[about] === value}
                  onChange={() => onAnswer({ [about]: value })}
                />
              ))}
            </div>
          </fieldset>
        ),
      )}
    </section>
  )
}
