import { Link, useLocation } from 'wouter'
import { screensTopic } from '../../../shared/api/screens.ts'
import { useTopic } from '../../live/hooks.ts'
import { Alert } from '../../ui/alert.tsx'

/** A guest should not wait unseen while the desk is busy in the books. */
export function AsksBanner() {
  const count = useTopic(screensTopic)?.asks.length ?? 0
  const [location] = useLocation()
  if (count === 0 || location === '/' || location === '/screens') return null
  return (
    <Alert tone="warn">
      {count === 1 ? 'A guest is' : `${count} guests are`} asking to keep score. <Link href="/screens">Answer</Link>
    </Alert>
  )
}
