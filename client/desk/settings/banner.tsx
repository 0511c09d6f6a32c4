import { acceptAddresses, lostAddressesTopic } from '../../../shared/api/floor.ts'
import { useTopic } from '../../live/hooks.ts'
import { useWrite } from '../../live/queries.ts'
import { useAlley } from '../shell/alley.ts'

export function AddressBanner() {
  const lost = useTopic(lostAddressesTopic) ?? []
  const { addresses } = useAlley()
  const accept = useWrite(acceptAddresses)
  if (lost.length === 0) return null
  return (
    <div className="alert warn row" role="status">
      <span className="grow">
        <strong>The server’s address has changed.</strong> It was {lost.join(' and ')}, and is now{' '}
        {addresses.join(' and ')}. Give this computer its old address back, or open the new one on each screen and pair
        it again. {accept.error?.message}
      </span>
      <button type="button" className="button small" onClick={() => accept.mutate(undefined)}>
        Keep the new address
      </button>
    </div>
  )
}
