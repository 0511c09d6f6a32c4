import type { BallEntry } from '../../shared/scoring/ball.ts'
import type { Rack } from '../../shared/scoring/rack.ts'

/** The ball that a key means at a rack, or null if it cannot be bowled there. */
export function entryFor(key: string, rack: Rack): BallEntry | null {
  if (/^\d$/.test(key)) return Number(key) <= rack.pins ? { pins: Number(key) } : null
  switch (key.toLowerCase()) {
    case 'x':
    case '*':
      return rack.fresh ? { pins: 10 } : null
    case '/':
      return rack.fresh ? null : { pins: rack.pins }
    case '-':
    case 'g':
      return { pins: 0 }
    case 'f':
      return { foul: true }
    default:
      return null
  }
}

/** Whether a key press is meant for the pad: not held down, not a shortcut, and not typed into a field. */
export function isPadPress(event: KeyboardEvent): boolean {
  const isTyping =
    event.target instanceof Element && event.target.matches('input:not([type=checkbox]), select, textarea')
  return !(event.repeat || event.ctrlKey || event.metaKey || event.altKey || isTyping)
}
