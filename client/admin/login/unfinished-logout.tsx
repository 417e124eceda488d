import { useMutation } from '@tanstack/react-query'
import type { ReactNode } from 'react'
import { Button } from '../kit/button.tsx'
import { Notice } from '../kit/notice.tsx'
import { useStore } from '../kit/store.ts'
import { endServerSession, isLogoutUnfinished } from '../shell/session-calls.ts'

export function UnfinishedLogout(): ReactNode {
  const retry = useMutation({ mutationFn: endServerSession })
  if (!useStore(isLogoutUnfinished)) return retry.isSuccess && <Notice tone="success">You are logged out.</Notice>
  return (
    <Notice tone="warning" title="The logout did not reach the server">
      <p>Your session stays open there until it does. It is tried again whenever this page loads.</p>
      <Button className="mt-2" busy={retry.isPending} onClick={() => retry.mutate()}>
        Try Again
      </Button>
    </Notice>
  )
}
