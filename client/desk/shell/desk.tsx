import { alleyTopic } from '../../../shared/api/alley.ts'
import { useLink, useTopic } from '../../live/hooks.ts'
import { Alert } from '../../ui/alert.tsx'
import { Doorway } from '../../ui/doorway.tsx'
import { AlleyContext } from './alley.ts'
import { Frame } from './frame.tsx'
import { SignIn } from './sign-in.tsx'

export function Desk() {
  const { status, hello } = useLink()
  const alley = useTopic(alleyTopic)
  if (!alley) {
    return (
      status === 'lost' && (
        <Doorway>
          <h1>Front desk</h1>
          <Alert>The server cannot be reached. This page keeps trying.</Alert>
        </Doorway>
      )
    )
  }
  if (hello?.you.role === 'desk') {
    return (
      <AlleyContext value={alley}>
        <Frame />
      </AlleyContext>
    )
  }
  return (
    <Doorway name={alley.name}>
      {alley.isSetUp ? (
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
