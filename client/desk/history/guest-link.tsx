import { lanUrl } from '../../alley/lan-url.ts'
import { Dialog } from '../../ui/dialog.tsx'
import { Field } from '../../ui/field.tsx'
import { QrCode } from '../../ui/qr-code.tsx'
import { useAlley } from '../shell/alley.ts'

export function GuestLink({ path, onClose }: { path: string; onClose(): void }) {
  const url = lanUrl(path, useAlley().addresses)
  return (
    <Dialog title="Their score sheet" onClose={onClose}>
      <div className="row">
        <QrCode url={url} label="QR code of the score sheet's link" />
        <p className="grow">
          A phone on the alley's network opens this party's games, and no others. To take them home, print the page or
          save it as a PDF.
        </p>
      </div>
      <Field label="Link" readOnly value={url} onFocus={({ target }) => target.select()} />
    </Dialog>
  )
}
