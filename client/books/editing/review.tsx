import { createContext, type ReactNode, useContext, useState } from 'react'
import type { Outcome } from '../../../shared/api/leagues.ts'
import { Dialog } from '../../ui/dialog.tsx'
import { Field } from '../../ui/field.tsx'
import { Steps } from '../arithmetic.tsx'
import { Effects } from './effects.tsx'

interface Proposal {
  outcome: Outcome
  warning?: string
  asksWhy: boolean
}

/** Shows what a change would do. Gives the reason for the record, or null if it is not to be made. */
type Review = (proposal: Proposal) => Promise<string | null>

const ReviewContext = createContext<Review>(async () => null)

export const useReview = () => useContext(ReviewContext)

function ReviewDialog({ outcome, warning, asksWhy, answer }: Proposal & { answer(reason: string | null): void }) {
  const [reason, setReason] = useState('')
  return (
    <Dialog title="What would change" wide onClose={() => answer(null)}>
      <form className="stack" action={() => answer(reason)}>
        <div className="row bottom end">
          {asksWhy && (
            <Field
              className="grow"
              label="Reason, for the record"
              maxLength={500}
              value={reason}
              onChange={(event) => setReason(event.target.value)}
            />
          )}
          <button type="submit" className="button primary">
            Make the change
          </button>
          <button type="button" className="button" onClick={() => answer(null)}>
            Go back
          </button>
        </div>
        {warning && <p className="alert warn">{warning}</p>}
        <div className="columns">
          <section>
            <h3>The change</h3>
            <Steps lines={outcome.lines} />
          </section>
          <section>
            <h3>What follows from it</h3>
            {outcome.effects.length > 0 ? <Effects {...outcome} /> : <Steps lines={['No point or average changes.']} />}
          </section>
        </div>
      </form>
    </Dialog>
  )
}

export function Reviews({ children }: { children: ReactNode }) {
  const [open, setOpen] = useState<(Proposal & { resolve(reason: string | null): void }) | null>(null)
  const review: Review = (proposal) => new Promise((resolve) => setOpen({ ...proposal, resolve }))
  function answer(reason: string | null) {
    setOpen(null)
    open?.resolve(reason)
  }
  return (
    <ReviewContext value={review}>
      {children}
      {open && <ReviewDialog {...open} answer={answer} />}
    </ReviewContext>
  )
}
