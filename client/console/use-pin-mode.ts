import { useState } from 'react'

/** Whether a lane's balls are entered on the pin triangle. The choice outlasts a reload. */
export function usePinMode(lane: number): [boolean, (byPins: boolean) => void] {
  const key = `pinfall.pins.${lane}`
  const [byPins, setByPins] = useState(() => localStorage.getItem(key) === 'true')
  const choose = (chosen: boolean) => {
    setByPins(chosen)
    localStorage.setItem(key, String(chosen))
  }
  return [byPins, choose]
}
