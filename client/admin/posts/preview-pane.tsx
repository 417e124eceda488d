import { keepPreviousData, type UseQueryResult, useQuery } from '@tanstack/react-query'
import { Maximize2, Minimize2 } from 'lucide-react'
import type { ReactNode } from 'react'
import type { PostFields, PostPreview } from '../../shared/admin/posts.ts'
import { send } from '../kit/api.ts'
import { IconButton } from '../kit/button.tsx'
import { useSettled } from '../kit/filters.ts'
import { ListNotice } from '../kit/list-notice.tsx'
import { Loaded } from '../kit/states.tsx'
import { ArticleFrame } from './article-frame.tsx'

export function usePreview(fields: PostFields, id: number | undefined): UseQueryResult<PostPreview> {
  const asked = useSettled(JSON.stringify({ fields, id }))
  return useQuery({
    queryKey: ['post-preview', asked],
    queryFn: () => send<PostPreview>('POST', '/admin/posts/preview', JSON.parse(asked)),
    placeholderData: keepPreviousData,
    gcTime: 0,
  })
}

interface PreviewPaneProps {
  preview: UseQueryResult<PostPreview>
  /** Nothing has been typed, so it is too early to find fault. */
  isBlank: boolean
  isWide: boolean
  onWide(isWide: boolean): void
}

export function PreviewPane({ preview, isBlank, isWide, onWide }: PreviewPaneProps): ReactNode {
  const { faults = [], warnings = [] } = isBlank ? {} : (preview.data ?? {})
  return (
    <section
      aria-label="Live preview"
      className={`panel flex h-[calc(100dvh-6rem)] flex-col overflow-clip ${isWide ? '' : 'xl:sticky xl:top-18'}`}
    >
      <div className="flex min-h-11 items-center justify-between border-b pr-2 pl-4">
        <h2 className="font-semibold">Live preview</h2>
        <IconButton
          icon={isWide ? Minimize2 : Maximize2}
          label={isWide ? 'Show beside the text' : 'Show at full width'}
          className="max-xl:hidden"
          onClick={() => onWide(!isWide)}
        />
      </div>
      <div className="grid grid-cols-1 gap-2 border-b p-2 empty:hidden">
        <ListNotice tone="neutral" title="Before it can be published" items={faults} />
        <ListNotice tone="warning" title="Worth a look" items={warnings} />
      </div>
      <Loaded query={preview} what="the preview">
        {({ html }) => <ArticleFrame html={html} />}
      </Loaded>
    </section>
  )
}
