import { useState } from 'react'
import { classes } from '../../ui/classes.ts'

/** The file input lies unseen over the whole area, so the browser itself takes a click, a key or a dropped file. */
export function FileDrop({ disabled, onFile }: { disabled: boolean; onFile(file: File): void }) {
  const [isOver, setOver] = useState(false)
  return (
    <div className={classes('file-drop', isOver && 'over')}>
      <input
        type="file"
        aria-label="Choose a file of scores"
        disabled={disabled}
        onDragEnter={() => setOver(true)}
        onDragLeave={() => setOver(false)}
        onDrop={() => setOver(false)}
        onChange={({ target }) => {
          if (target.files?.[0]) onFile(target.files[0])
          target.value = ''
        }}
      />
      <span className="button primary">Choose a file</span>
      <p>or drop it here. You see what it holds before anything is saved.</p>
      <dl className="muted">
        <dt>A spreadsheet: xlsx, CSV or TSV</dt>
        <dd>Week, Team, Opponent, Bowler, Game 1, Game 2, Game 3</dd>
        <dt>Or text, a game a line</dt>
        <dd>Ann 2024-03-05 16|5/|54|3/|5/|X|X|X|6/|X||X5</dd>
      </dl>
    </div>
  )
}
