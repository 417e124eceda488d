import { useMutation } from '@tanstack/react-query'
import { type ReactNode, useEffect } from 'react'
import { Button } from '../kit/button.tsx'
import { Notice } from '../kit/notice.tsx'
import { useStore } from '../kit/store.ts'
import { endServerSession, isLogoutUnfinished } from '../shell/session-calls.ts'

export function UnfinishedLogout(): ReactNode {
  const isUnfinished = useStore(isLogoutUnfinished)
  const { mutate, isPending, isSuccess } = useMutation({ mutationFn: endServerSession })
  useEffect(() => {
    if (!isUnfinished) return
    const retry = (): void => mutate()
    addEventListener('online', retry)
    return () => removeEventListener('online', retry)
  }, [isUnfinished, mutate])

  if (!isUnfinished) return isSuccess && <Notice tone="success">You are logged out.</Notice>
  return (
    <Notice tone="warning" title="The logout did not reach the server">
      <p>
        Your session stays open there until it does. It is tried again when the network returns, and whenever this page
        loads.
      </p>
      <Button className="mt-2" busy={isPending} onClick={() => mutate()}>
        Try Again
      </Button>
    </Notice>
  )
}
