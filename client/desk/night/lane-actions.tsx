import { closeNight, type NightMatch, startScoring } from '../../../shared/api/night.ts'
import { useWrite } from '../../live/queries.ts'
import { Alert } from '../../ui/alert.tsx'
import { Confirm } from '../../ui/confirm.tsx'

export function StartScoring({ league, matches }: { league: number; matches: NightMatch[] }) {
  const start = useWrite(startScoring)
  if (!matches.some(({ teams }) => teams.some(({ party }) => party?.practice))) return null
  return (
    <>
      <button
        type="button"
        className="button primary"
        disabled={start.isPending}
        onClick={() => start.mutate({ league })}
      >
        End practice on all lanes
      </button>
      <Alert>{start.error?.message}</Alert>
    </>
  )
}

/** Closes a league's lanes, or one match's. It asks first only if a team has not finished. */
export function CloseLanes({ league, match }: { league: number; match?: number }) {
  const close = useWrite(closeNight)
  const isUnfinished = close.error?.code === 'UNFINISHED'
  return (
    <>
      <button
        type="button"
        className={match ? 'button small quiet' : 'button'}
        disabled={close.isPending}
        onClick={() => close.mutate({ league, match })}
      >
        {match ? 'Close pair' : 'Close all lanes'}
      </button>
      <Alert>{!isUnfinished && close.error?.message}</Alert>
      {isUnfinished && (
        <Confirm
          title="Close before the end?"
          action="Close anyway"
          keep="Keep bowling"
          onConfirm={async () => close.mutate({ league, match, unfinished: true })}
          onClose={close.reset}
        >
          <p>{close.error?.message}</p>
          <p>Every ball is kept. An unfinished match stays provisional, and carries on if you send it again.</p>
        </Confirm>
      )}
    </>
  )
}
