import { useEffect, useState } from 'react'
import { getAlley } from '../../shared/api/alley.ts'
import { getScoreSheet } from '../../shared/api/history.ts'
import { type CallError, call } from '../live/call.ts'
import { Empty } from '../ui/empty.tsx'
import { Loaded } from '../ui/loaded.tsx'
import { Logo } from '../ui/logo.tsx'
import { PartySheet } from '../ui/party-sheet.tsx'

const read = async (token: string) => ({ sheet: await call(getScoreSheet, { token }), alley: await call(getAlley) })

export function GuestSheet({ token }: { token: string }) {
  const [data, setData] = useState<Awaited<ReturnType<typeof read>>>()
  const [error, setError] = useState<CallError | null>(null)
  useEffect(() => {
    read(token).then(setData, setError)
  }, [token])
  return (
    <>
      <header className="topbar">
        <span className="grow">
          <Logo name={data?.alley.name} />
        </span>
        {data && (
          <button type="button" className="button" onClick={() => print()}>
            Print or save
          </button>
        )}
      </header>
      <main className="page stack guest-sheet">
        {error?.status === 404 ? (
          <>
            <h1>Score sheet</h1>
            <Empty title="This link leads to no score sheet">Check that it is whole, or ask at the desk.</Empty>
          </>
        ) : (
          <Loaded query={{ data, error }}>{(found) => <PartySheet {...found} />}</Loaded>
        )}
      </main>
    </>
  )
}
