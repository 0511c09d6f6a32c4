import { useState } from 'react'
import { setSecretary } from '../../../shared/api/leagues.ts'
import { lanUrl } from '../../alley/lan-url.ts'
import { Card } from '../../books/editing/card.tsx'
import { Action, Form } from '../../books/editing/form.tsx'
import { useEdits } from '../../books/editing/use-edits.ts'
import { useLeague } from '../../books/league-context.ts'
import { useWrite } from '../../live/queries.ts'
import { Alert } from '../../ui/alert.tsx'
import { Field } from '../../ui/field.tsx'
import { QrCode } from '../../ui/qr-code.tsx'
import { useAlley } from '../shell/alley.ts'

const usePageUrl = () => lanUrl(`/league/${useLeague().id}`, useAlley().addresses)

export function PublishCard() {
  const { published } = useLeague()
  const url = usePageUrl()
  const { save, error } = useEdits()
  return (
    <Card title="Page for bowlers">
      {published ? (
        <div className="row public-link">
          <QrCode url={url} label="The league's page" />
          <p className="grow">
            Anyone on the alley's network can read the standings, recaps and averages at <a href={url}>{url}</a>
          </p>
        </div>
      ) : (
        <p>
          Only the desk and the secretary can see this season. Publish it, and anyone on the alley's network can read
          its sheets, names included.
        </p>
      )}
      <Alert>{error}</Alert>
      <div>
        <Action
          look={published ? '' : 'primary'}
          onClick={() => save([{ type: 'publish', published: !published }], { review: false })}
        >
          {published ? 'Make it private' : 'Publish'}
        </Action>
      </div>
    </Card>
  )
}

export function SecretaryCard() {
  const { id: league, hasSecretary } = useLeague()
  const url = usePageUrl()
  const [password, setPassword] = useState('')
  const set = useWrite(setSecretary, () => setPassword(''))
  const remove = hasSecretary && (
    <Action look="quiet danger" onClick={() => set.mutate({ league, password: null })}>
      Remove the sign-in
    </Action>
  )
  return (
    <Card title="Secretary">
      <p className="public-link">
        {hasSecretary ? 'The secretary signs in' : 'With a password, a secretary can keep this league and no other,'} at{' '}
        <a href={url}>{url}</a>
      </p>
      <Form
        submit={hasSecretary ? 'Change the password' : 'Set the password'}
        error={set.error?.message}
        beside={remove}
        onSubmit={() => set.mutate({ league, password })}
      >
        <Field
          label="Secretary's password"
          type="password"
          autoComplete="new-password"
          required
          minLength={8}
          hint="At least 8 characters"
          value={password}
          onChange={(event) => setPassword(event.target.value)}
        />
      </Form>
      <Alert tone="good">
        {set.isSuccess && (set.variables.password ? 'The password is set.' : 'The sign-in is removed.')}
      </Alert>
    </Card>
  )
}
