import { useState } from 'react'
import { type Aim, targetOf } from '../../shared/lane/aim.ts'
import type { Party } from '../../shared/lane/state.ts'

/** Where the pad's next ball goes. A pick out of turn holds only in the game that it was made in. */
export function useAim(party: Party) {
  const game = party.current.number
  const [aim, setAim] = useState<Aim & { game: number }>()
  return {
    target: targetOf(party, aim?.game === game ? aim : undefined),
    aimAt: (picked?: Aim) => setAim(picked && { ...picked, game }),
  }
}
