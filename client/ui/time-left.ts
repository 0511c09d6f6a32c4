import { MINUTE } from '../../shared/time.ts'

export const timeLeft = (until: number, now: number): string =>
  until > now ? `${Math.ceil((until - now) / MINUTE)} min left` : 'Time is up'
