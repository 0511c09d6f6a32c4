import './bowler-picker.css'
import { type ComponentProps, type KeyboardEvent, useEffect, useId, useRef, useState } from 'react'
import { type ListedBowler, searchBowlers } from '../../shared/api/bowlers.ts'
import { matching } from '../../shared/history/names.ts'
import { MAX_NAME_LENGTH } from '../../shared/lane/limits.ts'
import { useRead } from '../live/queries.ts'
import { Field } from '../ui/field.tsx'

/** A known bowler, or with no id a name that was only typed. */
export interface Picked {
  id?: number
  name: string
}

interface PickerProps extends Omit<ComponentProps<typeof Field>, 'value' | 'onChange' | 'onKeyDown' | 'onBlur'> {
  onPick(picked: Picked): void
  /** What a typed name will become, such as "Walk-in". Null takes known bowlers only. */
  newAs?: string | null
  /** Offers walk-ins who have bowled, too. */
  walkIns?: boolean
  /** Offers these, in place of the alley's directory. */
  among?: readonly ListedBowler[]
  /** Those not to offer. */
  without?: readonly number[]
  /** Told what is typed and not yet picked. */
  onText?(text: string): void
}

const OFFERED = 8

export const noteOn = ({ id, onFile, lastBowled }: ListedBowler) =>
  [onFile ? `no. ${id}` : 'walk-in', lastBowled && `bowled ${lastBowled}`].filter(Boolean).join(' · ')

/**
 * Completes a name from known bowlers, and clears itself after a pick. Where new names are taken, Enter takes the
 * name as typed, so that a guest's games never land on a namesake's record unasked.
 */
export function BowlerPicker(props: PickerProps) {
  const { onPick, newAs = 'New name', walkIns = false, among, without = [], onText, ...field } = props
  const [text, setText] = useState('')
  const [isOpen, setOpen] = useState(false)
  const [chosen, setChosen] = useState(0)
  const list = useId()
  const active = useRef<HTMLDivElement>(null)
  const name = text.trim()
  const found = useRead(
    searchBowlers,
    { name, walkIns, limit: OFFERED },
    { enabled: isOpen && !among, keepPrevious: true },
  )
  // The last reply stays until the next comes, less the names that no longer fit.
  const replied = (found.data?.bowlers ?? []).flatMap((bowler) => matching([bowler], name))
  const known = (among ? matching(among, name) : replied)
    .filter((bowler) => !without.includes(bowler.id))
    .slice(0, OFFERED)
    .map((bowler) => ({ picked: { id: bowler.id, name: bowler.name }, note: noteOn(bowler) }))
  const typed = newAs === null ? [] : [{ picked: { name }, note: newAs }]
  const options: { picked: Picked; note: string }[] = isOpen && name ? [...typed, ...known] : []
  const at = Math.min(chosen, options.length - 1)
  useEffect(() => {
    if (at > 0) active.current?.scrollIntoView({ block: 'nearest' })
  }, [at])

  function type(next: string): void {
    setText(next)
    setChosen(0)
    setOpen(true)
    onText?.(next)
  }

  function pick(picked: Picked): void {
    type('')
    onPick(picked)
  }

  function press(event: KeyboardEvent<HTMLInputElement>): void {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key]
    const option = options[at] ?? typed[0]
    if (event.nativeEvent.isComposing) return
    if (step && name) {
      setOpen(true)
      if (options.length > 0) setChosen((at + step + options.length) % options.length)
    } else if (event.key === 'Enter' && name) {
      if (option) pick(option.picked)
    } else if (event.key === 'Escape' && options.length > 0) setOpen(false)
    else return
    event.preventDefault()
  }

  return (
    <div className="bowler-picker">
      <Field
        {...field}
        role="combobox"
        autoComplete="off"
        maxLength={MAX_NAME_LENGTH}
        aria-autocomplete="list"
        aria-expanded={options.length > 0}
        aria-controls={list}
        aria-activedescendant={at < 0 ? undefined : `${list}-${at}`}
        error={field.error ?? found.error?.message}
        value={text}
        onChange={({ target }) => type(target.value)}
        onKeyDown={press}
        onFocus={() => setOpen(true)}
        onBlur={() => setOpen(false)}
      />
      <div id={list} className="completions" role="listbox" aria-label="Names" hidden={options.length === 0}>
        {options.map(({ picked, note }, index) => (
          <div
            key={picked.id ?? 0}
            id={`${list}-${index}`}
            ref={index === at ? active : undefined}
            role="option"
            tabIndex={-1}
            aria-selected={index === at}
            onMouseDown={(event) => {
              event.preventDefault()
              pick(picked)
            }}
          >
            <bdi className="truncate">{picked.name}</bdi>
            <small>{note}</small>
          </div>
        ))}
      </div>
      <div role="status">
        {isOpen && name && options.length === 0 && !found.isFetching && (
          <p className="completions muted">No bowler has that name.</p>
        )}
      </div>
    </div>
  )
}
