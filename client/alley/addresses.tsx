import { isLoopback } from './lan-url.ts'

export function Addresses({ addresses }: { addresses: string[] }) {
  const isAlone = addresses.every((address) => isLoopback(new URL(address).hostname))
  return (
    <p className="small">
      {isAlone
        ? 'TVs, tablets and phones cannot reach Pinfall yet. Only this computer can, at '
        : 'TVs, tablets and phones on your network reach Pinfall at '}
      {addresses.map((address, index) => (
        <span key={address}>
          {index > 0 && ' or '}
          <code>{address}</code>
        </span>
      ))}
      {isAlone && '. Connect it to the network, and start Pinfall with no --host.'}
    </p>
  )
}
