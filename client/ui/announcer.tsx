/** Unseen. A screen reader speaks `text` whenever it changes. */
export const Announcer = ({ text }: { text: string }) => (
  <p className="sr-only" aria-live="polite" aria-atomic="true">
    {text}
  </p>
)
