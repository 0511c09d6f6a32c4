import { type KeyboardEvent, useEffect, useId, useRef } from 'react'
import { flushSync } from 'react-dom'
import { MAX_NAME_LENGTH } from '../../../shared/lane/limits.ts'
import { BowlerPicker, type Picked } from '../../editors/bowler-picker.tsx'
import { type Column, Table } from '../../ui/table.tsx'
import { Action } from '../editing/form.tsx'
import { useLeague } from '../league-context.ts'
import { useNamesakes } from './namesakes.ts'
import { chosenAs, lineOf, ROSTER_FIGURES, type RosterFigure, type RosterLine } from './roster-draft.ts'
import { WhoIsIt } from './who-is-it.tsx'

interface RosterProps {
  team: number | null | undefined
  lines: RosterLine[]
  /** Shows the figures carried in from before these books. */
  carries: boolean
  onChange(lines: RosterLine[]): void
}

/** A roster, typed without the mouse: a name, Enter, an average, Enter, and the next name. */
export function RosterFields({ team, lines, carries, onChange }: RosterProps) {
  const { bowlers, teamName } = useLeague()
  const box = useRef<HTMLFieldSetElement>(null)
  const divisions = useId()
  const memberOf = (id?: number) => bowlers.find((bowler) => bowler.id === id)
  const { among } = useNamesakes()
  const replace = (line: RosterLine, by: RosterLine) => onChange(lines.with(lines.indexOf(line), by))
  const focus = (selector: string) => box.current?.querySelector<HTMLElement>(selector)?.focus()
  // A new team is named first. Otherwise a roster is mostly opened to add to it.
  useEffect(() => {
    if (team !== undefined) box.current?.querySelector<HTMLElement>('[role=combobox]')?.focus()
  }, [team])

  function add(picked: Picked) {
    const listed = lines.find(({ id }) => id !== undefined && id === picked.id)
    const line = listed ?? lineOf(memberOf(picked.id) ?? picked)
    if (!listed) flushSync(() => onChange([...lines, line]))
    focus(`[data-line="${line.key}"]`)
  }
  function onKeyDown(event: KeyboardEvent) {
    if (event.key !== 'Enter') return
    event.preventDefault()
    focus('[role=combobox]')
  }
  const input = (line: RosterLine, field: RosterFigure | 'division', title: string) => ({
    'aria-label': `${line.name}: ${title.toLowerCase()}`,
    'data-line': line.key,
    value: line[field],
    onKeyDown,
    onChange: ({ target }: { target: HTMLInputElement }) => replace(line, { ...line, [field]: target.value }),
  })
  const figure = (field: RosterFigure, hidden: boolean): Column<RosterLine> => {
    const { title, ...limits } = ROSTER_FIGURES[field]
    return {
      title,
      hidden,
      cell: (line) => <input type="number" className="short" min={0} {...limits} {...input(line, field, title)} />,
    }
  }
  function nameCell(line: RosterLine) {
    const from = memberOf(line.id)?.team
    return (
      <span className="row tight">
        <bdi>{line.name}</bdi>
        {line.who !== 'known' && (
          <WhoIsIt line={line} onChoose={(id) => replace(line, chosenAs(line, id, memberOf(id)))} />
        )}
        {from && from !== team && <span className="badge warn">Leaves {teamName(from)}</span>}
      </span>
    )
  }
  function orderCell(line: RosterLine) {
    const others = lines.filter((other) => other !== line)
    const index = lines.indexOf(line)
    return (
      <>
        <Action
          look="small quiet sign-only"
          aria-label={`Move ${line.name} up`}
          disabled={index === 0}
          onClick={() => onChange(others.toSpliced(index - 1, 0, line))}
        >
          ↑
        </Action>
        <Action look="small quiet danger sign-only" aria-label={`Remove ${line.name}`} onClick={() => onChange(others)}>
          ×
        </Action>
      </>
    )
  }
  const columns: Column<RosterLine>[] = [
    { title: 'Bowler', holds: 'name', cell: nameCell },
    figure('enteringAverage', false),
    ...(['pins', 'games', 'highGame', 'highSeries'] as const).map((field) => figure(field, !carries)),
    {
      title: 'Division',
      holds: 'text',
      cell: (line) => (
        <input
          className="division"
          list={divisions}
          maxLength={MAX_NAME_LENGTH}
          {...input(line, 'division', 'Division')}
        />
      ),
    },
    { title: 'Order', cell: orderCell },
  ]
  return (
    <fieldset ref={box} className="stack" aria-label="Roster">
      {lines.length > 0 && (
        <div className="scroll">
          <Table caption="In their usual order" columns={columns} rows={lines} keyOf={({ key }) => key} />
        </div>
      )}
      <BowlerPicker
        label="Add a bowler"
        newAs="As typed"
        among={among}
        hint="A name, Enter, the entering average, Enter."
        pattern=" *"
        title="Press Enter to add this bowler first."
        onPick={add}
      />
      <datalist id={divisions}>
        {[...new Set([...bowlers, ...lines].flatMap(({ division }) => division || []))].map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
    </fieldset>
  )
}
