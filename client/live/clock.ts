import { useEffect, useState } from 'react'
import { useLink } from './hooks.ts'

/** How many periods have passed since `since` last changed. */
export function useBeats(periodMs: number, since?: unknown): number {
  const [count, setCount] = useState({ since, beats: 0 })
  useEffect(() => {
    let beats = 0
    const timer = setInterval(() => setCount({ since, beats: ++beats }), periodMs)
    return () => clearInterval(timer)
  }, [periodMs, since])
  return count.since === since ? count.beats : 0
}

/** The server's time, since a television's own clock is seldom set. */
export function useNow(): number {
  useBeats(10_000)
  return Date.now() + useLink().clockOffset
}
