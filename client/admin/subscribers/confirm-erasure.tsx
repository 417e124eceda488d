import { useQueryClient } from '@tanstack/react-query'
import type { ReactNode } from 'react'
import { describeErased } from '../../shared/privacy.ts'
import { Confirm } from '../kit/confirm.tsx'
import { toast } from '../kit/toast.tsx'
import { eraseAddress } from './calls.ts'

interface ConfirmErasureProps {
  email: string
  onErased(): void
  onClose(): void
}

export function ConfirmErasure({ email, onErased, onClose }: ConfirmErasureProps): ReactNode {
  const client = useQueryClient()

  async function erase(): Promise<void> {
    const erased = await eraseAddress(email)
    // All but the subscriber's own record, which is no longer there to fetch.
    await client.invalidateQueries({ predicate: ({ queryKey }) => queryKey[0] !== 'subscriber' })
    toast(describeErased(erased))
    onErased()
  }

  return (
    <Confirm danger title="Erase this address?" action="Yes, Erase" onConfirm={erase} onClose={onClose}>
      The subscription, consent record, mail history and contact messages of {email} are erased. This cannot be undone.
    </Confirm>
  )
}
