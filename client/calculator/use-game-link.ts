import { useEffect, useState } from 'react'
import type { NotationChoice } from '../../shared/notation/parse.ts'

interface Typed {
  text: string
  notation: NotationChoice
}

/** Far more than any game needs, and far less than a server takes in an address. */
const LINK_LENGTH = 1000

/** Safari refuses more than a few changes of address a second. */
const SETTLE_MS = 150

function fromAddress(): Typed {
  const query = new URLSearchParams(location.search)
  const named = query.get('notation')
  return { text: query.get('game') ?? '', notation: named === 'balls' || named === 'frames' ? named : 'auto' }
}

/** The game being typed, kept in the page's address so that a link shares it. */
export function useGameLink() {
  const [typed, setTyped] = useState(fromAddress)
  useEffect(() => {
    const query = new URLSearchParams()
    if (typed.text && typed.text.length <= LINK_LENGTH) query.set('game', typed.text)
    if (typed.notation !== 'auto') query.set('notation', typed.notation)
    const address = String(query) ? `?${query}` : location.pathname
    const timer = setTimeout(() => history.replaceState(null, '', address), SETTLE_MS)
    return () => clearTimeout(timer)
  }, [typed])
  return [typed, setTyped] as const
}
