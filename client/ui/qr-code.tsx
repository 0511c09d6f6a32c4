import { create } from 'qrcode'
import { memo } from 'react'

const QUIET_ZONE = 3

export const QrCode = memo(({ url, label }: { url: string; label: string }) => {
  const { size, data } = create(url, { errorCorrectionLevel: 'L' }).modules
  const squares = Array.from(data, (dark, at) => (dark ? `M${at % size} ${Math.floor(at / size)}h1v1h-1z` : ''))
  const side = size + 2 * QUIET_ZONE
  return (
    <svg
      className="qr"
      role="img"
      aria-label={label}
      data-url={url}
      viewBox={`-${QUIET_ZONE} -${QUIET_ZONE} ${side} ${side}`}
    >
      <path d={squares.join('')} shapeRendering="crispEdges" />
    </svg>
  )
})
