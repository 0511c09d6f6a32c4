import './books.css'
import { createContext, type ReactNode, useContext, useState } from 'react'
import { Dialog } from '../ui/dialog.tsx'

interface Working {
  title: string
  /** Sentences, or a component that reads more of the books. */
  working(): readonly string[] | ReactNode
}

const OpenWorking = createContext<(shown: Working) => void>(() => {})

export const Steps = ({ lines }: { lines: readonly string[] }) => (
  <ul className="plain ruled steps">
    {[...new Set(lines)].map((line) => (
      <li key={line}>{line}</li>
    ))}
  </ul>
)

/** Holds the dialog in which a figure below it shows its working. A figure in that dialog opens another. */
export function Arithmetic({ children }: { children: ReactNode }) {
  const [shown, show] = useState<Working | null>(null)
  const working = shown?.working()
  return (
    <OpenWorking value={show}>
      {children}
      {shown && (
        <Dialog title={shown.title} wide={!Array.isArray(working)} onClose={() => show(null)}>
          {Array.isArray(working) ? <Steps lines={working} /> : <Arithmetic>{working}</Arithmetic>}
        </Dialog>
      )}
    </OpenWorking>
  )
}

/** A number that opens to its arithmetic. */
export function Figure({ children, ...working }: Working & { children: ReactNode }) {
  const show = useContext(OpenWorking)
  if (!children && children !== 0) return null
  return (
    <button type="button" className="worked" title={working.title} aria-haspopup="dialog" onClick={() => show(working)}>
      {children}
    </button>
  )
}
