import { createContext, useContext, useMemo } from 'react'
import type { alleyTopic } from '../../../shared/api/alley.ts'
import type { ValueOf } from '../../../shared/api/endpoint.ts'
import { businessDay } from '../../../shared/floor/day.ts'
import { useLive } from '../../live/hooks.ts'

type Alley = ValueOf<typeof alleyTopic>

export const AlleyContext = createContext<Alley | null>(null)

export function useAlley(): Alley {
  const alley = useContext(AlleyContext)
  if (!alley) throw new Error('This belongs inside the desk.')
  return alley
}

/** Times as the alley's clock shows them, wherever the browser is, in the browser's language. */
export function useClock() {
  const { timeZone, dayStartsAt } = useAlley()
  const { link } = useLive()
  return useMemo(() => {
    const formatter = (options: Intl.DateTimeFormatOptions) => new Intl.DateTimeFormat([], options).format
    const date = formatter({ timeZone: 'UTC', weekday: 'short', year: 'numeric', month: 'short', day: 'numeric' })
    const now = () => Date.now() + link.state.get().clockOffset
    return {
      now,
      today: () => businessDay(now(), { timeZone, dayStartsAt }),
      time: formatter({ timeZone, timeStyle: 'short' }),
      dateAndTime: formatter({ timeZone, dateStyle: 'medium', timeStyle: 'short' }),
      day: (day: string) => date(Date.parse(day)),
    }
  }, [timeZone, dayStartsAt, link])
}
