import type { ReactNode } from 'react'
import { Alert } from './alert.tsx'

export const Loading = () => (
  <p className="muted loading" role="status">
    Loading…
  </p>
)

interface LoadedProps<Reply> {
  query: { data: Reply | undefined; error: Error | null }
  children(reply: Reply): ReactNode
}

/** A reply once it has come, or why it has not. */
export function Loaded<Reply>({ query: { data, error }, children }: LoadedProps<Reply>) {
  if (data === undefined) return error ? <Alert>{error.message}</Alert> : <Loading />
  return (
    <>
      <Alert>{error?.message}</Alert>
      {children(data)}
    </>
  )
}
