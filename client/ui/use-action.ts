import { useState } from 'react'

/** Runs a call for a button or a form, and keeps the words of its failure to show. */
export function useAction() {
  const [busy, setBusy] = useState(false)
  const [error, setError] = useState<string | null>(null)
  async function run(action: () => Promise<unknown>): Promise<void> {
    setBusy(true)
    setError(null)
    await action().catch((failure: Error) => setError(failure.message))
    setBusy(false)
  }
  return { run, busy, error }
}
