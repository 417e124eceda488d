import { Component, type ReactNode } from 'react'
import { ErrorState } from '../kit/states.tsx'

/** A tab's code may fail to arrive, above all after an upgrade has renamed its file. A reload cures that. */
export class TabBoundary extends Component<{ children: ReactNode }, { hasFailed: boolean }> {
  override state = { hasFailed: false }

  static getDerivedStateFromError(): { hasFailed: boolean } {
    return { hasFailed: true }
  }

  override render(): ReactNode {
    if (!this.state.hasFailed) return this.props.children
    return <ErrorState message="This tab could not be shown." onRetry={() => location.reload()} />
  }
}
