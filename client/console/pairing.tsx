import { type FormEvent, useEffect, useEffectEvent, useState } from 'react'
import { pair } from '../../shared/api/screens.ts'
import { lanesTitle, overheadPage } from '../../shared/lane/pages.ts'
import { useAsk } from '../device/use-ask.ts'
import { call } from '../live/call.ts'
import { useLink } from '../live/hooks.ts'
import { Alert } from '../ui/alert.tsx'
import { Field } from '../ui/field.tsx'
import { useAction } from '../ui/use-action.ts'

async function pairWith(code: string): Promise<void> {
  const { page } = await call(pair, { code })
  location.replace(page)
}

/** Uses the code of a scanned link, and takes it out of the address. */
export function usePairingLink() {
  const { run, busy, error } = useAction()
  const read = useEffectEvent(() => {
    const code = new URLSearchParams(location.hash.slice(1)).get('pair')
    if (!code) return
    history.replaceState(null, '', location.pathname)
    run(() => pairWith(code))
  })
  useEffect(() => {
    read()
    addEventListener('hashchange', read)
    return () => removeEventListener('hashchange', read)
  }, [])
  return { busy, error }
}

function AskTheDesk({ lanes }: { lanes: number[] }) {
  const { ask, busy, number, trouble } = useAsk(lanes)
  if (number) {
    return (
      <Alert tone="info">
        Waiting for the desk. Your number is <b>{number}</b>.
      </Alert>
    )
  }
  return (
    <>
      <button type="button" className="button large" disabled={busy} onClick={ask}>
        No code? Ask the desk
      </button>
      <Alert>{trouble}</Alert>
    </>
  )
}

/** For a device that may not keep score here. */
export function Pairing({ lanes, linkError }: { lanes: number[]; linkError: string | null }) {
  const isPhone = Boolean(useLink().hello?.you.parties.length)
  const [code, setCode] = useState('')
  const { run, busy, error } = useAction()
  const submit = (event: FormEvent) => {
    event.preventDefault()
    run(() => pairWith(code))
  }
  return (
    <div className="page narrow stack">
      <Alert tone="info">{isPhone && 'Thanks for bowling. This phone keeps score again once it is paired.'}</Alert>
      <form className="card stack pairing" onSubmit={submit}>
        <h2>Keep score on this device</h2>
        <p>
          Scan the QR code that the desk shows you, or type its short code. A phone keeps score until its party closes.
        </p>
        <Field
          label="Pairing code"
          value={code}
          required
          maxLength={100}
          autoCapitalize="characters"
          autoComplete="off"
          spellCheck={false}
          onChange={(event) => setCode(event.target.value)}
        />
        <Alert>{error ?? linkError}</Alert>
        <button type="submit" className="button large primary" disabled={busy}>
          Pair
        </button>
      </form>
      <AskTheDesk lanes={lanes} />
      <a className="button quiet" href={overheadPage(lanes)}>
        Just watch {lanesTitle(lanes).toLowerCase()}
      </a>
    </div>
  )
}
