import { overheadPage } from '../../shared/lane/pages.ts'
import { lanUrl } from '../alley/lan-url.ts'
import { QrCode } from '../ui/qr-code.tsx'
import { useAlley } from './topics.ts'

export function FollowCode({ lanes }: { lanes: number[] }) {
  const url = lanUrl(`${overheadPage(lanes)}?follow`, useAlley()?.addresses)
  return (
    <figure className="follow-code">
      <figcaption>Follow or keep score on your phone</figcaption>
      <QrCode url={url} label="QR code to follow on a phone" />
    </figure>
  )
}
