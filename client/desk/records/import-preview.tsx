import { useEffect, useRef, useState } from 'react'
import { importScores, previewImport } from '../../../shared/api/records.ts'
import { plural } from '../../../shared/counts.ts'
import type { ImportChoices, PastImport, Progress } from '../../../shared/sheet/import-schemas.ts'
import { passedOverText } from '../../../shared/sheet/report.ts'
import type { Answers } from '../../../shared/sheet/schemas.ts'
import { useRead, useWrite } from '../../live/queries.ts'
import { Alert } from '../../ui/alert.tsx'
import { classes } from '../../ui/classes.ts'
import { Columns } from './columns.tsx'
import { FileInput } from './file-drop.tsx'
import { LeagueChoices } from './league-choices.tsx'
import { NamesInDoubt } from './names-in-doubt.tsx'
import { Questions } from './questions.tsx'
import { RemarkList } from './remark-list.tsx'
import { Sample, Totals, verdictOf } from './understood.tsx'
import { Working } from './working.tsx'

export interface Uploaded {
  upload: number
  name: string
}

interface ImportPreviewProps {
  file: Uploaded
  progress: Progress | null
  /** Takes the file again once it is mended, and keeps the answers given. */
  onFile(file: File): void
  onLeave(imported: PastImport | null): void
}

/** What a file was understood to hold. Each answer has the server read it again. */
export function ImportPreview({ file: { upload, name }, progress, onFile, onLeave }: ImportPreviewProps) {
  const [choices, setChoices] = useState<ImportChoices>({ answers: {} })
  const saving = useWrite(importScores, ({ imported }) => onLeave(imported))
  const options = { keepPrevious: true, costly: true, enabled: !saving.isPending }
  const reading = useRead(previewImport, { upload, ...choices }, options)
  const heading = useRef<HTMLHeadingElement>(null)
  useEffect(() => heading.current?.focus(), [])
  const choose = (changed: Partial<ImportChoices>) => setChoices({ ...choices, ...changed })
  const answer = (changed: Answers) => choose({ answers: { ...choices.answers, ...changed } })
  const preview = reading.data
  const isBusy = reading.isFetching || saving.isPending
  const hasProblems = Boolean(preview?.report.problems.count)
  const passedOver = preview ? passedOverText(preview.report) : []

  return (
    <>
      <h1 className="file-name" ref={heading} tabIndex={-1}>
        Import {name}
      </h1>
      <div className={classes('card row review-bar', hasProblems && 'bad')}>
        <div className="grow">
          {isBusy ? (
            <Working progress={progress} otherwise="Reading the file…" />
          ) : (
            <p role="status">{preview && verdictOf(preview)}</p>
          )}
        </div>
        {hasProblems && (
          <span className="file-button">
            <FileInput label="Choose the mended file" onFile={onFile} />
            <span className="button" aria-hidden="true">
              Choose the mended file
            </span>
          </span>
        )}
        <button type="button" className="button" disabled={saving.isPending} onClick={() => onLeave(null)}>
          Cancel
        </button>
        <button
          type="button"
          className="button accent"
          disabled={isBusy || !preview?.ready}
          onClick={() => saving.mutate({ upload, ...choices })}
        >
          {preview?.ready ? `Import ${plural(preview.games, 'game')}` : 'Import'}
        </button>
      </div>
      <Alert>{saving.error?.message ?? reading.error?.message}</Alert>
      {preview && (
        <fieldset className="stack" disabled={saving.isPending} aria-label="What the file holds">
          <Questions report={preview.report} answers={choices.answers} onAnswer={answer} />
          <RemarkList title="To mend in the file" tone="bad" remarks={preview.report.problems} />
          <NamesInDoubt preview={preview} choices={choices} onChoose={choose} />
          {preview.hasTeams && <LeagueChoices league={preview.league} choices={choices} onChoose={choose} />}
          {preview.sample.length > 0 && (
            <section className="card stack">
              <h2>What was understood</h2>
              {preview.bowlers > 0 && <Totals preview={preview} />}
              <Sample rows={preview.sample} />
              {passedOver.length > 0 && <p className="muted">Passed over {passedOver.join('; ')}.</p>}
            </section>
          )}
          <RemarkList title="Worth a look" tone="warn" remarks={preview.report.notes} />
          <Columns report={preview.report} answers={choices.answers} onAnswer={answer} />
        </fieldset>
      )}
    </>
  )
}
