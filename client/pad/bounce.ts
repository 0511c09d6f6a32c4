import { type MouseEvent, useRef } from 'react'

const BOUNCE_MS = 220
const BOUNCE_PX = 24

/**
 * A capturing click handler that swallows a second touch of the same spot. It goes by place, not by key, since the
 * first touch may have put another button under the finger.
 */
export function useBounceGuard(): (event: MouseEvent) => void {
  const last = useRef({ time: -BOUNCE_MS, x: 0, y: 0 })
  return (event) => {
    const isByKeyboard = event.detail === 0
    if (isByKeyboard) return
    const { time, x, y } = last.current
    const isBounce = event.timeStamp - time < BOUNCE_MS && Math.hypot(event.clientX - x, event.clientY - y) < BOUNCE_PX
    if (isBounce) event.stopPropagation()
    else last.current = { time: event.timeStamp, x: event.clientX, y: event.clientY }
  }
}
