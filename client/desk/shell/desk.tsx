import { useMemo } from 'react'
import { alleyTopic } from '../../../shared/api/alley.ts'
import { useLink, useTopic } from '../../live/hooks.ts'
import { Alert } from '../../ui/alert.tsx'
import { SignedIn } from './alley.ts'
import { Doorway } from './doorway.tsx'
import { Frame } from './frame.tsx'
import { SignIn } from './sign-in.tsx'

export function Desk() {
  const { status, hello } = useLink()
  const alley = useTopic(alleyTopic)
  const me = hello?.you
  const signedIn = useMemo(() => alley && me && { alley, me }, [alley, me])
  if (!signedIn) {
    return (
      status === 'lost' && (
        <Doorway>
          <h1>Front desk</h1>
          <Alert>The server cannot be reached. This page keeps trying.</Alert>
        </Doorway>
      )
    )
  }
  if (signedIn.me.role === 'desk' || signedIn.me.role === 'secretary') {
    return (
      <SignedIn value={signedIn}>
        <Frame />
      </SignedIn>
    )
  }
  return (
    <Doorway name={signedIn.alley.name}>
      {signedIn.alley.isSetUp ? (
        <SignIn />
      ) : (
        <>
          <h1>Not set up yet</h1>
          <p>Open the set-up link that Pinfall printed when it started. It is in the window where the server runs.</p>
        </>
      )}
    </Doorway>
  )
}
