import { useMutation, useQueryClient } from '@tanstack/react-query'
import { ExternalLink, EyeOff, Star, Trash2 } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { Link } from 'react-router'
import type { PostRecord } from '../../shared/admin/posts.ts'
import { longDate } from '../../shared/dates.ts'
import { errorText, send } from '../kit/api.ts'
import { Badge } from '../kit/badge.tsx'
import { IconButton } from '../kit/button.tsx'
import { Confirm } from '../kit/confirm.tsx'
import { useMay } from '../kit/may.ts'
import { Table } from '../kit/table.tsx'
import { Time } from '../kit/time.tsx'
import { toast } from '../kit/toast.tsx'
import { StatusBadge } from './status-badge.tsx'
import { forgetWork, unsavedNames } from './unsaved.ts'
import { useWaitingCampaigns } from './waiting-campaigns.tsx'

export function PostTable({ posts }: { posts: PostRecord[] }): ReactNode {
  const unsaved = unsavedNames()
  return (
    <Table label="Posts">
      <thead>
        <tr>
          <th>Post</th>
          <th className="max-md:hidden">Date</th>
          <th className="max-xl:hidden">Last saved</th>
          <th className="text-right">Actions</th>
        </tr>
      </thead>
      <tbody>
        {posts.map((post) => (
          <tr key={post.id}>
            <td className="w-full">
              <Link to={`?open=${post.id}`} className="font-medium wrap-anywhere hover:underline">
                {post.title}
              </Link>
              <div className="mt-1 flex flex-wrap items-center gap-x-2 gap-y-1 text-xs text-muted">
                <StatusBadge status={post.status} />
                {post.is_featured && <Badge tone="accent">Featured</Badge>}
                {unsaved.includes(String(post.id)) && <Badge tone="warning">Unsaved changes</Badge>}
                <span className="wrap-anywhere max-sm:hidden">/blog/{post.slug}</span>
              </div>
            </td>
            <td className="whitespace-nowrap text-muted max-md:hidden">
              {post.date ? longDate(post.date) : 'Undated'}
            </td>
            <td className="whitespace-nowrap text-muted max-xl:hidden">
              {post.updated_at ? <Time at={post.updated_at} /> : 'Built in'}
              <div className="text-xs">{post.updated_by}</div>
            </td>
            <td>
              <Actions post={post} />
            </td>
          </tr>
        ))}
      </tbody>
    </Table>
  )
}

function Actions({ post: { id, slug, title, status, is_featured } }: { post: PostRecord }): ReactNode {
  const queryClient = useQueryClient()
  const [isAsking, setAsking] = useState(false)
  const maySend = useMay('send')
  async function act(method: 'POST' | 'DELETE', pathEnding: string, done: string): Promise<void> {
    await send(method, `/admin/posts/${id}${pathEnding}`)
    if (method === 'DELETE') forgetWork(String(id))
    toast(done)
    await queryClient.invalidateQueries({ queryKey: ['posts'] })
  }
  const featuring = useMutation({
    mutationFn: () => act('POST', '/feature', `“${title}” is now the featured post.`),
    onError: (error) => toast(errorText(error), 'danger'),
  })
  const isDraft = status === 'draft'
  const [verb, icon] = isDraft ? ['Delete', Trash2] : ['Unpublish', EyeOff]

  return (
    <div className="flex justify-end">
      {!isDraft && (
        <>
          <a
            href={`/blog/${slug}`}
            target="_blank"
            rel="noopener"
            aria-label={`View ${title}`}
            title="View on the site"
            className="icon-button"
          >
            <ExternalLink size={16} />
          </a>
          {maySend && (
            <IconButton
              icon={Star}
              label={`Feature ${title}`}
              aria-pressed={is_featured}
              className="aria-pressed:text-accent aria-pressed:*:fill-current"
              onClick={() => featuring.mutate()}
            />
          )}
        </>
      )}
      {maySend && <IconButton icon={icon} label={`${verb} ${title}`} onClick={() => setAsking(true)} />}
      {isAsking && (
        <Confirm
          title={`${verb} “${title}”?`}
          action={verb}
          danger
          onConfirm={() =>
            isDraft
              ? act('DELETE', '', 'The draft was deleted.')
              : act('POST', '/unpublish', 'The post is a draft again.')
          }
          onClose={() => setAsking(false)}
        >
          {isDraft
            ? 'This action cannot be undone.'
            : 'It leaves the site at once, and links to it stop working. It is kept as a draft.'}
          <CampaignWarning postId={id} fate={isDraft ? 'cancelled' : 'paused, for you to cancel or resume'} />
        </Confirm>
      )}
    </div>
  )
}

function CampaignWarning({ postId, fate }: { postId: number; fate: string }): ReactNode {
  return useWaitingCampaigns()
    .filter(({ post_id }) => post_id === postId)
    .map(({ campaign }) => ` Campaign ${campaign.id} has not gone to everyone yet, and will be ${fate}.`)
}
