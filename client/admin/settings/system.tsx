import { useQuery } from '@tanstack/react-query'
import type { ReactNode } from 'react'
import type { Setting } from '../../shared/admin/settings.ts'
import { get } from '../kit/api.ts'
import { Card } from '../kit/layout.tsx'
import { Loaded } from '../kit/states.tsx'
import { RelayEventsCard } from './relay-events.tsx'
import { TestMailCard } from './test-mail.tsx'

export function System(): ReactNode {
  const query = useQuery({
    queryKey: ['settings', 'in-force'],
    queryFn: () => get<{ settings: Setting[] }>('/admin/settings'),
  })
  return (
    <>
      <TestMailCard />
      <RelayEventsCard />
      <Card
        title="Settings in force"
        description="To change one, edit cipher.env in the data folder and restart Cipher. Secrets are masked."
        flush
      >
        <Loaded query={query} what="the settings">
          {({ settings }) => (
            <dl className="divide-y">
              {settings.map(({ name, value, purpose }) => (
                <div key={name} className="grid grid-cols-1 items-center gap-x-8 gap-y-1 px-4 py-2.5 md:grid-cols-2">
                  <dt>
                    <code className="text-xs">{name}</code>
                    <span className="block text-xs text-muted">{purpose}</span>
                  </dt>
                  <dd className={value === null ? 'text-muted' : undefined}>{value ?? 'Not set'}</dd>
                </div>
              ))}
            </dl>
          )}
        </Loaded>
      </Card>
    </>
  )
}
