import { useEffect, useState } from 'react'
import { getAlley } from '../../shared/api/alley.ts'
import type { ReplyOf } from '../../shared/api/endpoint.ts'
import { Addresses } from '../alley/addresses.tsx'
import { call } from '../live/call.ts'
import { Doorway } from '../ui/doorway.tsx'
import { Loaded } from '../ui/loaded.tsx'
import { SetUpForm } from './set-up-form.tsx'

type Alley = ReplyOf<typeof getAlley>

function Step({ alley, secret }: { alley: Alley; secret: string }) {
  if (alley.isSetUp) {
    return (
      <>
        <h1>Already set up</h1>
        <p>
          <bdi>{alley.name}</bdi> has its desk password, so this link has done its job.
        </p>
        <a className="button primary" href="/desk">
          Go to the front desk
        </a>
      </>
    )
  }
  return (
    <>
      <h1>Set up your alley</h1>
      {secret ? (
        <SetUpForm secret={secret} lanes={alley.lanes} />
      ) : (
        <p>Open the whole link that Pinfall printed when it started, with the part after the # sign.</p>
      )}
      <Addresses addresses={alley.addresses} />
    </>
  )
}

export function SetUp({ secret }: { secret: string }) {
  const [data, setData] = useState<Alley>()
  const [error, setError] = useState<Error | null>(null)
  useEffect(() => void call(getAlley).then(setData, setError), [])
  return (
    <Doorway>
      <Loaded query={{ data, error }}>{(alley) => <Step alley={alley} secret={secret} />}</Loaded>
    </Doorway>
  )
}
