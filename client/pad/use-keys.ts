import { type RefObject, useEffect, useEffectEvent } from 'react'
import { isPadPress } from './keys.ts'

/** Takes key presses from the whole page, unless a dialog lies over `anchor`. `onKey` says whether it used one. */
export function useKeys(anchor: RefObject<Element | null>, onKey: (key: string) => boolean): void {
  const press = useEffectEvent((event: KeyboardEvent) => {
    const top = [...document.querySelectorAll('dialog[open]')].at(-1)
    const isCovered = top !== undefined && !top.contains(anchor.current)
    if (!isCovered && isPadPress(event) && onKey(event.key)) event.preventDefault()
  })
  useEffect(() => {
    document.addEventListener('keydown', press)
    return () => document.removeEventListener('keydown', press)
  }, [])
}
