import { createContext, useContext } from 'react'
import type { Floor } from '../../../shared/floor/schemas.ts'

export const FloorContext = createContext<Floor | null>(null)

export function useFloor(): Floor {
  const floor = useContext(FloorContext)
  if (!floor) throw new Error('This belongs inside the lanes page.')
  return floor
}
