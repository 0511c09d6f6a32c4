import './game-field.css'
import type { NotationFault } from '../../shared/notation/fault.ts'
import { Alert } from '../ui/alert.tsx'
import { Field } from '../ui/field.tsx'

interface Props {
  label: string
  text: string
  fault: NotationFault | null
  onText(text: string): void
}

const CONTEXT = 60

function Underlined({ text, fault: { position, length } }: { text: string; fault: NotationFault }) {
  const end = position + Math.min(length, CONTEXT)
  return (
    <p className="underlined">
      {text.slice(Math.max(0, position - CONTEXT), position)}
      <mark>{text.slice(position, end)}</mark>
      {text.slice(end, end + CONTEXT)}
    </p>
  )
}

/** A game in either notation, with its first mistake underlined. */
export function GameField({ label, text, fault, onText }: Props) {
  return (
    <div className="stack tight game-field">
      <Field
        label={label}
        value={text}
        placeholder="X 7/ 9- or 10 7 3 9 0"
        aria-invalid={fault !== null}
        autoCapitalize="characters"
        autoComplete="off"
        autoCorrect="off"
        spellCheck={false}
        onChange={(event) => onText(event.target.value)}
      />
      <Alert>
        {fault && (
          <div>
            <Underlined text={text} fault={fault} />
            {fault.message}
          </div>
        )}
      </Alert>
    </div>
  )
}
