import { useQuery, useQueryClient } from '@tanstack/react-query'
import { type ReactNode, useState } from 'react'
import { Link } from 'react-router'
import type { SendResult } from '../../shared/admin/campaigns.ts'
import type { PostCampaign } from '../../shared/admin/posts.ts'
import { second } from '../../shared/durations.ts'
import { postMail } from '../campaigns/post-mail.ts'
import { get, send } from '../kit/api.ts'
import { Button } from '../kit/button.tsx'
import { Confirm } from '../kit/confirm.tsx'
import { useMay } from '../kit/may.ts'
import { Notice } from '../kit/notice.tsx'
import { toast } from '../kit/toast.tsx'

const explanations: Record<PostCampaign['state'], string> = {
  current: 'Changes that you publish reach it only once you update it, which is then offered here.',
  outdated: 'It still has an earlier version of the post, and mails that unless you update it.',
  unpublished: 'Its link would lead nowhere, so it cannot go out until the post is published and it is resumed.',
}

/** The campaigns of posts that still have mail to send. Whatever changes a post invalidates `posts`. */
export function useWaitingCampaigns(): PostCampaign[] {
  const maySend = useMay('send')
  const query = useQuery({
    enabled: maySend,
    queryKey: ['posts', 'campaigns'],
    queryFn: async () => (await get<{ campaigns: PostCampaign[] }>('/admin/posts/campaigns')).campaigns,
    refetchInterval: 30 * second,
  })
  return (maySend && query.data) || []
}

/** Those of one post, or without one, all that need a decision. */
export function WaitingCampaigns({ postId }: { postId?: number }): ReactNode {
  return useWaitingCampaigns()
    .filter(({ post_id, state }) => (postId ? post_id === postId : state !== 'current'))
    .map((waiting) => <Waiting key={waiting.campaign.id} {...waiting} />)
}

function Waiting({ post_id, campaign, chosen_subject, state }: PostCampaign): ReactNode {
  const { id, status, subject, lists } = campaign
  const queryClient = useQueryClient()
  const [question, setQuestion] = useState<'update' | 'cancel' | null>(null)
  const refresh = (): Promise<void> => queryClient.invalidateQueries({ queryKey: ['posts'] })

  async function update(): Promise<void> {
    const body = { blog_data: { id: post_id }, subject: chosen_subject, target_lists: lists }
    const { updated } = await send<SendResult>('POST', postMail.paths.send, body)
    if (updated) toast(`Campaign ${id} now has this version.`)
    else toast(`Campaign ${id} was not changed: it has gone out, or had this version already.`, 'danger')
    await refresh()
  }
  async function cancel(): Promise<void> {
    await send('POST', `/campaigns/${id}/cancel`)
    toast(`Campaign ${id} is cancelled.`)
    await refresh()
  }

  return (
    <Notice tone={state === 'current' ? 'neutral' : 'warning'} title={`Campaign ${id} is ${status}`}>
      <Link to={`/admin/campaigns?open=${id}`} className="link wrap-anywhere">
        {subject}
      </Link>
      <p>{explanations[state]}</p>
      <div className="mt-2 flex flex-wrap gap-2">
        {state === 'outdated' && <Button onClick={() => setQuestion('update')}>Update Campaign</Button>}
        <Button onClick={() => setQuestion('cancel')}>Cancel Campaign</Button>
      </div>
      {question === 'update' && (
        <Confirm
          title={`Update campaign ${id}?`}
          action="Update It"
          onConfirm={update}
          onClose={() => setQuestion(null)}
        >
          Whoever has not had it gets the post as it is now published. Its lists and its time stay as they are.
        </Confirm>
      )}
      {question === 'cancel' && (
        <Confirm
          title={`Cancel campaign ${id}?`}
          action="Yes, cancel it"
          danger
          onConfirm={cancel}
          onClose={() => setQuestion(null)}
        >
          Nobody else will get it. Mail that has already left cannot be recalled.
        </Confirm>
      )}
    </Notice>
  )
}
