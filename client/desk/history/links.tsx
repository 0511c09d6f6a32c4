import type { ReactNode } from 'react'
import { Link, useSearchParams } from 'wouter'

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

/** A page's choices, kept in its address so that Back and a bookmark bring them back. */
export function useChoices<Name extends string>() {
  const [query, setQuery] = useSearchParams()
  const text = (name: Name) => query.get(name) || undefined
  return {
    text,
    number: (name: Name) => (Number.isInteger(Number(text(name))) ? Number(text(name)) : undefined),
    choose(changes: Partial<Record<Name, string | number | undefined>>, replace = true): void {
      const all = Object.entries({ ...Object.fromEntries(query), ...changes })
      const given = all.filter(([, value]) => value !== undefined && value !== '')
      setQuery(Object.fromEntries(given.map(([name, value]) => [name, String(value)])), { replace })
    },
  }
}
