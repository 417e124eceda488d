import { Component, type ReactNode } from 'react'
import { useReloadWhenOnline } from '../../hooks/use-reload-when-online.ts'
import { ErrorState } from '../kit/states.tsx'

/** A tab's code may fail to arrive, above all after an upgrade has renamed its file. A reload cures that. */
export class TabBoundary extends Component<{ children: ReactNode }, { hasFailed: boolean }> {
  override state = { hasFailed: false }

  static getDerivedStateFromError(): { hasFailed: boolean } {
    return { hasFailed: true }
  }

  override render(): ReactNode {
    return this.state.hasFailed ? <TabFailure /> : this.props.children
  }
}

function TabFailure(): ReactNode {
  useReloadWhenOnline()
  return <ErrorState message="This tab could not be shown." onRetry={() => location.reload()} />
}
