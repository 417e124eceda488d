import { skipToken, useQuery } from '@tanstack/react-query'
import { type ReactNode, useState } from 'react'
import type { PostRecord } from '../../shared/admin/posts.ts'
import { usualPostSubject } from '../../shared/campaign.ts'
import type { Post, PostSummary } from '../../shared/post.ts'
import { get } from '../kit/api.ts'
import { Select } from '../kit/fields.tsx'
import { useUrlFilters } from '../kit/filters.ts'
import { Page } from '../kit/layout.tsx'
import { useMay } from '../kit/may.ts'
import { Loaded } from '../kit/states.tsx'
import { Columns } from '../sending/columns.tsx'
import { Composer } from '../sending/composer.tsx'
import { RecentCampaigns } from '../sending/recent-campaigns.tsx'
import { postMail } from './post-mail.ts'

function isDraft(post: PostSummary | PostRecord): boolean {
  return 'status' in post && post.status === 'draft'
}

export function CampaignsPage(): ReactNode {
  const { filters, setFilters } = useUrlFilters({ post: '' })
  const [subject, setSubject] = useState('')
  // An analyst's request may be for a draft, which its approval publishes.
  const path = useMay('send') ? '/pages/blog' : '/admin/posts'
  const posts = useQuery({
    queryKey: ['published-posts', path],
    queryFn: async () => (await get<{ posts: (PostSummary | PostRecord)[] }>(path)).posts,
  })
  const chosen = posts.data?.find(({ slug }) => slug === filters.post)
  const whole = useQuery({
    queryKey: ['published-posts', chosen?.slug],
    queryFn: chosen && !isDraft(chosen) ? () => get<Post | null>(`/pages/blog/${chosen.slug}`) : skipToken,
  })

  const composer = (
    <Composer
      kind={postMail}
      // Until the whole post is here its slug will do, since the server fills in the rest.
      content={chosen ? { id: String(chosen.id), payload: { blog_data: whole.data ?? { slug: chosen.slug } } } : null}
      subject={subject}
      usualSubject={chosen && usualPostSubject(chosen.title)}
      onSubject={setSubject}
    >
      <Loaded query={posts} what="posts">
        {(posts) => (
          <Select
            label="Blog post"
            hint={chosen?.excerpt}
            value={chosen?.slug ?? ''}
            onChange={(event) => setFilters({ post: event.target.value })}
          >
            <option value="">Select a blog post</option>
            {posts.map((post) => (
              <option key={post.slug} value={post.slug}>
                {isDraft(post) && 'Draft: '}
                {post.title} ({post.slug})
              </option>
            ))}
          </Select>
        )}
      </Loaded>
    </Composer>
  )
  return (
    <Page title="Blog Campaign Manager" description="Mail a post in full, with a link to the article.">
      <Columns left={composer} right={<RecentCampaigns />} />
    </Page>
  )
}
