import { useState } from 'react'
import type { PaperLine } from './lines.ts'

/** Each team's lines. */
type Grids = Record<number, PaperLine[]>

/** What has been typed for a match and not saved. It outlasts a look at another page, and a reload. */
export function useDraft(key: string) {
  const [draft, setDraft] = useState<Grids>(() => JSON.parse(sessionStorage.getItem(key) ?? '{}'))
  return {
    draft,
    write(grids: Grids) {
      sessionStorage.setItem(key, JSON.stringify({ ...draft, ...grids }))
      setDraft({ ...draft, ...grids })
    },
    discard() {
      sessionStorage.removeItem(key)
      setDraft({})
    },
  }
}
