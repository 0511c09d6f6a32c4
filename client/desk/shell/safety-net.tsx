import { Component, type ReactNode } from 'react'
import { Empty } from '../../ui/empty.tsx'

/** Keeps the navigation standing when a section fails, as one does that is first opened while the server is lost. */
export class SafetyNet extends Component<{ children: ReactNode }, { failed: boolean }> {
  override state = { failed: false }

  static getDerivedStateFromError = () => ({ failed: true })

  override render() {
    if (!this.state.failed) return this.props.children
    return (
      <Empty title="This page could not be shown">
        <button type="button" className="button primary" onClick={() => location.reload()}>
          Load it again
        </button>
      </Empty>
    )
  }
}
