import { useQueryClient } from '@tanstack/react-query'
import { Globe, GlobeLock } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import type { ArchiveListing } from '../../shared/campaign.ts'
import { send } from '../kit/api.ts'
import { Button } from '../kit/button.tsx'
import { Confirm } from '../kit/confirm.tsx'

const standing: Record<ArchiveListing['state'], string> = {
  unpublished: 'Not in the public archive.',
  waiting: 'It goes in the public archive when it starts.',
  published: 'In the public archive.',
  withdrawn: 'Taken out of the public archive.',
}

const changes = {
  publish: {
    action: 'Publish',
    title: 'Publish this briefing?',
    children: 'Anyone can then read it on the site, and search engines will find it.',
  },
  unpublish: {
    action: 'Unpublish',
    title: 'Take this briefing off the site?',
    children: 'Its page answers “not found” until you publish it again.',
  },
}

export function ArchiveControl({ id, archive: { state, url } }: { id: number; archive: ArchiveListing }): ReactNode {
  const queryClient = useQueryClient()
  const [asked, setAsked] = useState<keyof typeof changes | null>(null)
  const offered = state === 'published' || state === 'waiting' ? 'unpublish' : 'publish'

  async function change(): Promise<void> {
    await send('POST', `/campaigns/${id}/${asked}`)
    await queryClient.invalidateQueries({ queryKey: ['campaigns'] })
  }

  return (
    <div className="flex flex-wrap items-center justify-between gap-3 border-t pt-4">
      <p className="text-muted">
        {standing[state]}{' '}
        {url && (
          <a href={url} target="_blank" rel="noreferrer" className="link">
            Open its page
          </a>
        )}
      </p>
      <Button icon={offered === 'publish' ? Globe : GlobeLock} onClick={() => setAsked(offered)}>
        {changes[offered].action}
      </Button>
      {asked && <Confirm {...changes[asked]} onConfirm={change} onClose={() => setAsked(null)} />}
    </div>
  )
}
