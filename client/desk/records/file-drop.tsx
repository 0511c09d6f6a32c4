import { type ComponentProps, useState } from 'react'
import { classes } from '../../ui/classes.ts'

type FileInputProps = ComponentProps<'input'> & { label: string; onFile(file: File): void }

/** Lies unseen over its parent, so the browser itself takes a click, a key or a dropped file. */
export const FileInput = ({ label, onFile, ...input }: FileInputProps) => (
  <input
    type="file"
    className="unseen-file"
    aria-label={label}
    {...input}
    onChange={({ target }) => {
      if (target.files?.[0]) onFile(target.files[0])
      target.value = ''
    }}
  />
)

export function FileDrop({ disabled, onFile }: { disabled: boolean; onFile(file: File): void }) {
  const [isOver, setOver] = useState(false)
  return (
    <div className={classes('file-drop', isOver && 'over')}>
      <FileInput
        label="Choose a file of scores"
        {...{ disabled, onFile }}
        onDragEnter={() => setOver(true)}
        onDragLeave={() => setOver(false)}
        onDrop={() => setOver(false)}
      />
      <span className="button primary">Choose a file</span>
      <p>or drop it here. You see what it holds before anything is saved.</p>
      <dl className="muted">
        <dt>A spreadsheet: xlsx, CSV or TSV</dt>
        <dd>
          <code>Week, Team, Opponent, Bowler, Game 1, Game 2, Game 3</code>
        </dd>
        <dt>Or text, a game a line</dt>
        <dd>
          <code>Ann 2024-03-05 16|5/|54|3/|5/|X|X|X|6/|X||X5</code>
        </dd>
      </dl>
    </div>
  )
}
