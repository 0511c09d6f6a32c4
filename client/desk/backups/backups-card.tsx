import { formatDistanceStrict } from 'date-fns'
import { useState } from 'react'
import {
  type BackupsState,
  backupsTopic,
  downloadBackup,
  makeBackup,
  setSecondFolder,
} from '../../../shared/api/backups.ts'
import { urlOf } from '../../live/call.ts'
import { useTopic } from '../../live/hooks.ts'
import { useWrite } from '../../live/queries.ts'
import { Alert } from '../../ui/alert.tsx'
import { Field } from '../../ui/field.tsx'
import { Form } from '../../ui/form.tsx'
import { useClock } from '../shell/alley.ts'

const megabytes = new Intl.NumberFormat([], { style: 'unit', unit: 'megabyte', maximumFractionDigits: 1 })

function SecondFolder({ secondFolder }: BackupsState) {
  const [folder, setFolder] = useState(secondFolder ?? '')
  const save = useWrite(setSecondFolder)
  const isSaved = save.isSuccess && folder.trim() === (secondFolder ?? '')
  return (
    <Form
      action="Save folder"
      beside={
        <span className="grow" role="status">
          {isSaved && 'Saved.'}
        </span>
      }
      onSubmit={() => save.mutateAsync({ folder: folder.trim() || null })}
    >
      <Field
        label="Second folder"
        hint="On the server: a USB stick or a network drive, so that one failed disk does not take every copy."
        value={folder}
        onChange={(event) => setFolder(event.target.value)}
      />
    </Form>
  )
}

export function BackupsCard() {
  const state = useTopic(backupsTopic)
  const make = useWrite(makeBackup)
  const clock = useClock()
  if (!state) return null
  const [last] = state.backups
  return (
    <section className="card stack" aria-labelledby="backups-title">
      <h2 id="backups-title">Backups</h2>
      <p>
        {last
          ? `The last good backup is ${formatDistanceStrict(last.time, clock.now())} old.`
          : 'There is no backup yet.'}{' '}
        One is made every night, or at the next start if the server was off.
      </p>
      <Alert>{state.problem ?? make.error?.message}</Alert>
      <div className="row">
        <button type="button" className="button" disabled={make.isPending} onClick={() => make.mutate(undefined)}>
          {make.isPending ? 'Backing up…' : 'Back up now'}
        </button>
        {last && (
          <a className="button" href={urlOf(downloadBackup, { name: last.name })} download>
            Download the last
          </a>
        )}
      </div>
      {last && (
        <details>
          <summary>All backups ({state.backups.length})</summary>
          <ul>
            {state.backups.map(({ name, time, bytes }) => (
              <li key={name}>
                <a href={urlOf(downloadBackup, { name })} download>
                  {clock.dateAndTime(time)}
                </a>{' '}
                <span className="muted">{megabytes.format(bytes / 1e6)}</span>
              </li>
            ))}
          </ul>
          <p className="muted small">
            They are in <code>{state.folder}</code>
          </p>
        </details>
      )}
      <hr />
      <SecondFolder {...state} />
    </section>
  )
}
