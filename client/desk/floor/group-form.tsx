import { useState } from 'react'
import { openGroup } from '../../../shared/api/floor.ts'
import { dealNames } from '../../../shared/floor/group.ts'
import { lanesInWords, makeLanes, parseLanes } from '../../../shared/floor/lane-list.ts'
import { expectedStay } from '../../../shared/floor/pace.ts'
import { MAX_BOWLERS, MAX_NAME_LENGTH } from '../../../shared/lane/limits.ts'
import type { Style } from '../../../shared/lane/terms.ts'
import { StyleField } from '../../editors/style-field.tsx'
import { call } from '../../live/call.ts'
import { Check, Field, TextField } from '../../ui/field.tsx'
import { Form } from '../../ui/form.tsx'
import { useFloor } from './context.ts'
import { HoldWarning, isEmpty, LanesField } from './lane-fields.tsx'
import type { Expected } from './open-form.tsx'
import { boughtBy, TermsFields, termsOf } from './terms-fields.tsx'
import { namesInARow, STATUS_WORDS } from './words.ts'

function faultIn(lane: number, names: string[]): string | undefined {
  const long = names.find((name) => name.length > MAX_NAME_LENGTH)
  if (long)
    return `“${long.slice(0, 20)}…” is longer than ${MAX_NAME_LENGTH} characters. Put each name on its own line.`
  if (names.length === 0) return `There is nobody for lane ${lane}. Add names, or take fewer lanes.`
  return names.length > MAX_BOWLERS ? `A lane takes at most ${MAX_BOWLERS} bowlers. Take more lanes.` : undefined
}

export function GroupForm({ expected, onOpened }: { expected?: Expected; onOpened(): unknown }) {
  const floor = useFloor()
  const [title, setTitle] = useState(expected?.title ?? '')
  const [laneText, setLaneText] = useState(makeLanes(expected?.lanes ?? []))
  const [list, setList] = useState('')
  const [terms, setTerms] = useState(termsOf(expected))
  const [style, setStyle] = useState<Style>('standard')
  const [bumpers, setBumpers] = useState(false)
  const parsed = parseLanes(laneText, floor.lanes.length)
  const lanes = parsed.ok ? parsed.value : []
  const dealt = dealNames(list, lanes.length)
  const lineups = floor.lanes
    .filter(({ lane }) => lanes.includes(lane))
    .map((entry, index) => ({ ...entry, names: dealt[index] ?? [] }))

  async function open() {
    const [fault] = lineups.flatMap(({ lane, names }) => faultIn(lane, names) ?? [])
    if (fault) throw new Error(fault)
    await call(openGroup, {
      title: title.trim() || undefined,
      style,
      ...boughtBy(terms),
      lanes: lineups.map(({ lane, names }) => ({
        lane,
        bowlers: names.map((name) => ({ name, ...(bumpers && { bumpers }) })),
      })),
    })
    await onOpened()
  }

  const stay = expectedStay({ bowlers: dealt.flat().length || 1, lanes: lanes.length || 1, ...boughtBy(terms) })
  return (
    <Form action={lanes.length > 0 ? `Open ${lanesInWords(lanes)}` : 'Open the lanes'} onSubmit={open}>
      <div className="row top">
        <Field
          className="grow"
          label="Group name"
          placeholder="Optional"
          maxLength={MAX_NAME_LENGTH}
          value={title}
          onChange={(event) => setTitle(event.target.value)}
        />
        <LanesField text={laneText} onText={setLaneText} />
      </div>
      <div className="columns">
        <TextField
          label="Names"
          hint="Paste a name a line. Leave an empty line between lanes to choose who bowls where."
          rows={8}
          required
          maxLength={100_000}
          value={list}
          onChange={(event) => setList(event.target.value)}
        />
        <section className="stack tight" aria-label="Who bowls where">
          <strong>Who bowls where</strong>
          {lineups.length === 0 && (
            <p className="muted">
              Free now:{' '}
              {makeLanes(floor.lanes.filter(({ status }) => status === 'free').map(({ lane }) => lane)) || 'no lane'}.
            </p>
          )}
          {lineups.map((lineup) => (
            <p key={lineup.lane}>
              <span className={isEmpty(lineup) ? 'badge good' : 'badge bad'}>
                Lane {lineup.lane}
                {!isEmpty(lineup) && `: ${STATUS_WORDS[lineup.status].toLowerCase()}`}
              </span>{' '}
              {namesInARow(lineup.names)}
            </p>
          ))}
        </section>
      </div>
      <div className="row bottom">
        <TermsFields terms={terms} onChange={setTerms} />
        <StyleField value={style} onStyle={setStyle} />
        <Check label="Bumpers for all" checked={bumpers} onChange={() => setBumpers(!bumpers)} />
      </div>
      <HoldWarning lanes={lanes} until={floor.now + stay} except={expected?.hold} />
    </Form>
  )
}
