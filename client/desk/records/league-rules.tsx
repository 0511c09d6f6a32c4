import { useState } from 'react'
import { DEFAULT_RULES } from '../../../shared/league/rules.ts'
import { scoringInWords } from '../../../shared/league/rules-in-words.ts'
import { MAX_RULES_BYTES } from '../../../shared/sheet/limits.ts'
import { Action, type Entries, Form } from '../../books/editing/form.tsx'
import { RuleFields } from '../../books/setup/rule-fields.tsx'
import { rulesIn } from '../../books/setup/rule-form.ts'
import { Alert } from '../../ui/alert.tsx'
import { Dialog } from '../../ui/dialog.tsx'
import { useAction } from '../../ui/use-action.ts'
import { FileInput } from './file-drop.tsx'

/** The rules that an imported season is worked out by: typed, or from a file. `onRules` is given a rules file's text. */
export function LeagueRules({ onRules }: { onRules(text: string): void }) {
  const [typed, setTyped] = useState(DEFAULT_RULES)
  const [fileName, setFileName] = useState<string>()
  const [isEditing, setEditing] = useState(false)
  const { run, error } = useAction()

  function type(entries: Entries) {
    const { teamSize: _teamSize, gamesPerNight: _gamesPerNight, ...rules } = rulesIn(entries)
    setTyped({ ...typed, ...rules })
    setFileName(undefined)
    setEditing(false)
    onRules(JSON.stringify(rules))
  }
  async function open(file: File) {
    if (file.size > MAX_RULES_BYTES) throw new Error('That is too large to be a rules file.')
    onRules(await file.text())
    setFileName(file.name)
  }
  return (
    <div className="stack tight">
      <b>Rules</b>
      <p className="file-name">{fileName ? `Those of ${fileName}.` : scoringInWords(typed)}</p>
      <div className="row">
        <Action look="small" onClick={() => setEditing(true)}>
          Change the rules
        </Action>
        <span className="file-button">
          <FileInput label="Use a rules file" accept=".json" onFile={(file) => run(() => open(file))} />
          <span className="button small quiet" aria-hidden="true">
            Use a rules file
          </span>
        </span>
      </div>
      <Alert>{error}</Alert>
      {isEditing && (
        <Dialog title="The season's rules" wide onClose={() => setEditing(false)}>
          <Form submit="Use these rules" onSubmit={type}>
            <RuleFields start={typed} folded sizedBySheet />
          </Form>
        </Dialog>
      )}
    </div>
  )
}
