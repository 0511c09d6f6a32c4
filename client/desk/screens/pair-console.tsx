import { useEffect, useState } from 'react'
import type { ReplyOf } from '../../../shared/api/endpoint.ts'
import { getPairing, offerPairing, screensTopic, withdrawPairing } from '../../../shared/api/screens.ts'
import { consolePage, lanesTitle } from '../../../shared/lane/pages.ts'
import { lanUrl } from '../../alley/lan-url.ts'
import { call } from '../../live/call.ts'
import { useLaneView, useTopic } from '../../live/hooks.ts'
import { useRead, useWrite } from '../../live/queries.ts'
import { Alert } from '../../ui/alert.tsx'
import { Dialog } from '../../ui/dialog.tsx'
import { Check } from '../../ui/field.tsx'
import { Form } from '../../ui/form.tsx'
import { QrCode } from '../../ui/qr-code.tsx'
import { useAlley } from '../shell/alley.ts'
import { LanesField } from './lanes-field.tsx'

type Offer = ReplyOf<typeof offerPairing>

interface CodeProps {
  offer: Offer
  lanes: number[]
  onAgain(): void
  onClose(): void
}

function Code({ offer: { id, code, link }, lanes, onAgain, onClose }: CodeProps) {
  const { addresses } = useAlley()
  const { data } = useRead(getPairing, { id }, { version: useTopic(screensTopic) })
  const status = data?.status ?? 'waiting'
  return (
    <>
      {status === 'waiting' && (
        <div className="pairing">
          <p>Scan this with the device's camera.</p>
          <QrCode url={lanUrl(link, addresses)} label="QR code that pairs a console" />
          <p>
            Or open <b>{lanUrl(consolePage(lanes), addresses)}</b> and enter:
          </p>
          <p className="pairing-code">{code}</p>
          <p className="muted small">It pairs one device, within ten minutes.</p>
        </div>
      )}
      <Alert tone="good">
        {status === 'used' && `Paired. The device now keeps score for ${lanesTitle(lanes).toLowerCase()}.`}
      </Alert>
      <Alert tone="warn">{status === 'expired' && 'The code ran out before a device used it.'}</Alert>
      <div className="row end">
        {status !== 'waiting' && (
          <button type="button" className="button" onClick={onAgain}>
            New code
          </button>
        )}
        <button type="button" className={status === 'used' ? 'button primary' : 'button'} onClick={onClose}>
          {status === 'waiting' ? 'Cancel' : 'Done'}
        </button>
      </div>
    </>
  )
}

export function PairConsole({ lane, onClose }: { lane: number; onClose(): void }) {
  const [lanes, setLanes] = useState([lane])
  const [chosen, setKind] = useState<'tablet' | 'phone'>()
  const isInPlay = Boolean(useLaneView(lanes[0] ?? lane).view?.party)
  const kind = chosen ?? (isInPlay ? 'phone' : 'tablet')
  const offer = useWrite(offerPairing)
  const id = offer.data?.id
  useEffect(() => {
    // A code that is no longer on the desk's screen should open nothing. If this call fails, it soon runs out.
    if (id) return () => void call(withdrawPairing, { id }).catch(() => undefined)
  }, [id])
  const choice = (value: typeof kind, label: string) => (
    <Check type="radio" name="kind" label={label} checked={kind === value} onChange={() => setKind(value)} />
  )
  return (
    <Dialog title={offer.data ? `Pair with ${lanesTitle(lanes).toLowerCase()}` : 'Pair a console'} onClose={onClose}>
      {offer.data ? (
        <Code offer={offer.data} lanes={lanes} onAgain={offer.reset} onClose={onClose} />
      ) : (
        <Form action="Show the code" onSubmit={() => offer.mutateAsync({ kind, lanes })}>
          <LanesField value={lanes} onChange={setLanes} />
          <fieldset className="stack tight">
            <legend>Device</legend>
            {choice('phone', "A guest's phone, until the party closes")}
            {choice('tablet', 'A mounted tablet, for good')}
          </fieldset>
        </Form>
      )}
    </Dialog>
  )
}
