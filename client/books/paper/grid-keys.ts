import type { KeyboardEvent } from 'react'

/** Enter and the arrows go from cell to cell. Past the last one is the form's save button. */
export function moveInGrid(event: KeyboardEvent<HTMLInputElement>, games: number): void {
  const { currentTarget: cell, key, shiftKey } = event
  const { form, selectionStart, selectionEnd, value } = cell
  const step = {
    Enter: shiftKey ? -1 : 1,
    ArrowDown: games,
    ArrowUp: -games,
    ArrowLeft: selectionStart === 0 ? -1 : 0,
    ArrowRight: selectionEnd === value.length ? 1 : 0,
  }[key]
  if (!step || !form) return
  event.preventDefault()
  const cells = [...form.querySelectorAll<HTMLInputElement>('input.cell')]
  const to = cells.indexOf(cell) + step
  if (to >= cells.length && key === 'Enter') form.querySelector<HTMLElement>('[type=submit]')?.focus()
  cells[to]?.focus()
  cells[to]?.select()
}
