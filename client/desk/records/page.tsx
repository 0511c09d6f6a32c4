import { useState } from 'react'
import { Link } from 'wouter'
import { importingTopic, uploadScores } from '../../../shared/api/records.ts'
import type { PastImport } from '../../../shared/sheet/import-schemas.ts'
import { MAX_FILE_BYTES, TOO_LARGE } from '../../../shared/sheet/limits.ts'
import { importedText } from '../../../shared/sheet/progress.ts'
import { upload } from '../../live/call.ts'
import { useTopic } from '../../live/hooks.ts'
import { Alert } from '../../ui/alert.tsx'
import { useAction } from '../../ui/use-action.ts'
import { Exports } from './exports.tsx'
import { FileDrop } from './file-drop.tsx'
import { ImportPreview, type Uploaded } from './import-preview.tsx'
import { PastImports } from './past-imports.tsx'
import { Working } from './working.tsx'
import './records.css'

export default function RecordsPage() {
  const [file, setFile] = useState<Uploaded | null>(null)
  const [done, setDone] = useState<PastImport | null>(null)
  const { progress = null, changes } = useTopic(importingTopic) ?? {}
  const sending = useAction()

  const send = (chosen: File) =>
    sending.run(async () => {
      setDone(null)
      if (chosen.size > MAX_FILE_BYTES) throw new Error(TOO_LARGE)
      const name = chosen.name.slice(-200)
      setFile({ name, ...(await upload(uploadScores, chosen, { name })) })
    })
  function leave(imported: PastImport | null) {
    setDone(imported)
    setFile(null)
  }

  if (file)
    return (
      <>
        <Alert>{sending.error}</Alert>
        <ImportPreview file={file} progress={progress} onFile={send} onLeave={leave} />
      </>
    )
  return (
    <>
      <h1>Records</h1>
      {done && (
        <Alert tone="good">
          {importedText(done)}{' '}
          {done.league ? (
            <>
              <Link href={`/leagues/${done.league}`}>Open the league</Link>, or{' '}
              <Link href={`/leagues/${done.league}/settings`}>start its next season</Link>.
            </>
          ) : (
            <Link href="/bowlers">See the bowlers</Link>
          )}
        </Alert>
      )}
      <div className="records">
        <div className="stack">
          <section className="card stack">
            <h2>Bring scores in</h2>
            <FileDrop disabled={sending.busy} onFile={send} />
            {(sending.busy || progress) && <Working progress={progress} otherwise="Sending the file…" />}
            <Alert>{sending.error}</Alert>
          </section>
          <PastImports version={changes} onTakenBack={() => setDone(null)} />
        </div>
        <Exports />
      </div>
    </>
  )
}
