import { useQuery } from '@tanstack/react-query'
import type { ReactNode } from 'react'
import type { AccountState } from '../../shared/admin/settings.ts'
import { get } from '../kit/api.ts'
import { Loaded } from '../kit/states.tsx'
import { Password } from './password.tsx'
import { SecondFactor } from './second-factor.tsx'
import { Sessions } from './sessions.tsx'

export function Account(): ReactNode {
  const query = useQuery({ queryKey: ['settings', 'account'], queryFn: () => get<AccountState>('/admin/account') })
  return (
    <Loaded query={query} what="your account">
      {(account) => (
        <>
          <Password />
          <SecondFactor account={account} />
          <Sessions sessions={account.sessions} />
        </>
      )}
    </Loaded>
  )
}
