import { type ReactNode, useState } from 'react'
import { MAX_NAME_LENGTH } from '../../../shared/lane/limits.ts'
import { Field } from '../../ui/field.tsx'
import { Card } from '../editing/card.tsx'
import { type Entries, Form } from '../editing/form.tsx'
import { useEdits } from '../editing/use-edits.ts'
import { useLeague } from '../league-context.ts'
import { LeagueDownloads } from './league-downloads.tsx'

function NameCard() {
  const { name, season } = useLeague()
  const { save, error } = useEdits()
  const [isSaved, setSaved] = useState(false)
  const rename = ({ text }: Entries) =>
    save([{ type: 'rename', name: text('name'), season: text('season') }], { onSaved: () => setSaved(true) })
  return (
    <Card title="Name">
      <Form
        submit="Rename"
        error={error}
        beside={<span role="status">{isSaved && 'Saved.'}</span>}
        onChange={() => setSaved(false)}
        onSubmit={rename}
      >
        <Field label="League name" name="name" required maxLength={MAX_NAME_LENGTH} defaultValue={name} />
        <Field label="Season name" name="season" required maxLength={MAX_NAME_LENGTH} defaultValue={season} />
      </Form>
    </Card>
  )
}

export function SettingsPage({ children }: { children: ReactNode }) {
  const league = useLeague()
  return (
    <div className="grid league-settings">
      {children}
      {!league.closed && <NameCard />}
      <Card title="Export">
        <LeagueDownloads league={league.id} />
      </Card>
    </div>
  )
}
