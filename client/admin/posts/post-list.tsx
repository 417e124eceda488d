import { useQuery } from '@tanstack/react-query'
import { Newspaper } from 'lucide-react'
import type { ReactNode } from 'react'
import { Link } from 'react-router'
import type { PostRecord } from '../../shared/admin/posts.ts'
import { get } from '../kit/api.ts'
import { Choices } from '../kit/choices.tsx'
import { TextField } from '../kit/fields.tsx'
import { useUrlFilters } from '../kit/filters.ts'
import { Page } from '../kit/layout.tsx'
import { useMay } from '../kit/may.ts'
import { Notice } from '../kit/notice.tsx'
import { Pager } from '../kit/pager.tsx'
import { EmptyState, Loaded } from '../kit/states.tsx'
import { PostTable } from './post-table.tsx'
import { useStarters } from './starters.tsx'
import { recallWork, unsavedNames } from './unsaved.ts'
import { WaitingCampaigns } from './waiting-campaigns.tsx'

const pageSize = 20
const statuses = { '': 'All', published: 'Published', draft: 'Drafts' }

export function PostList(): ReactNode {
  const starters = useStarters()
  const maySend = useMay('send')
  const query = useQuery({
    queryKey: ['posts'],
    queryFn: async () => (await get<{ posts: PostRecord[] }>('/admin/posts')).posts,
  })
  return (
    <Page
      title="Posts"
      description={`Write here, or start from a file. ${maySend ? 'Publishing shows on the site at once.' : 'An editor publishes it.'}`}
      actions={starters.buttons}
    >
      {starters.failure}
      <WaitingCampaigns />
      <Loaded query={query} what="posts">
        {(posts) => (
          <>
            <NeverSaved posts={posts} />
            <Filtered posts={posts} />
          </>
        )}
      </Loaded>
    </Page>
  )
}

function NeverSaved({ posts }: { posts: PostRecord[] }): ReactNode {
  const names = unsavedNames().filter((name) => !posts.some(({ id }) => String(id) === name))
  return names.map((name) => (
    <Notice key={name} tone="warning">
      You have not saved{' '}
      <Link to={`?open=${name}`} className="link">
        {recallWork(name)?.fields.title.trim() || 'an untitled post'}
      </Link>
      . It is kept in this browser only.
    </Notice>
  ))
}

function Filtered({ posts }: { posts: PostRecord[] }): ReactNode {
  const { filters, page, setFilters, setPage } = useUrlFilters({ status: '', search: '' })
  const search = filters.search.trim().toLowerCase()
  const found = posts.filter(({ title, slug, author }) => `${title}\n${slug}\n${author}`.toLowerCase().includes(search))
  const having = (wanted: string): PostRecord[] => found.filter(({ status }) => !wanted || status === wanted)
  const shown = having(filters.status)
  const choices = Object.entries(statuses).map(([value, label]) => ({ value, label, count: having(value).length }))

  return (
    <>
      <div className="flex flex-wrap items-center justify-between gap-3">
        <Choices
          label="Status"
          choices={choices}
          value={filters.status}
          onChange={(status) => setFilters({ status })}
        />
        <TextField
          label="Search posts"
          hideLabel
          type="search"
          placeholder="Search posts..."
          className="w-full sm:w-64"
          value={filters.search}
          onChange={({ target }) => setFilters({ search: target.value })}
        />
      </div>
      <div className="panel overflow-clip">
        {shown.length > 0 ? (
          <PostTable posts={shown.slice((page - 1) * pageSize, page * pageSize)} />
        ) : (
          <EmptyState icon={Newspaper} title="No posts found">
            {posts.length > 0 ? 'Try adjusting your filters' : 'Start one with New Post.'}
          </EmptyState>
        )}
        <Pager page={page} pageSize={pageSize} total={shown.length} onPage={setPage} />
      </div>
    </>
  )
}
