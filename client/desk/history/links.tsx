import type { ReactNode } from 'react'
import { Link } from 'wouter'

/** Only a game from the lanes has a log to open. */
export function GameLink({ of, label, children }: GameLinkProps) {
  if (of.party === null) return children
  return (
    <Link href={`/history/${of.party}?game=${of.game}`} aria-label={label}>
      {children}
    </Link>
  )
}

interface GameLinkProps {
  of: { party: number | null; game: number }
  label?: string
  children: ReactNode
}

export function BowlerLink({ id, name }: { id: number | null; name: string }) {
  return id === null ? (
    <bdi>{name}</bdi>
  ) : (
    <Link href={`/bowlers/${id}`}>
      <bdi>{name}</bdi>
    </Link>
  )
}
