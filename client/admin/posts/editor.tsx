import { ArrowLeft, ExternalLink, Send, Undo2 } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { Link } from 'react-router'
import type { EditablePost, PostFields } from '../../shared/admin/posts.ts'
import { Badge } from '../kit/badge.tsx'
import { Button } from '../kit/button.tsx'
import { Confirm } from '../kit/confirm.tsx'
import { Page } from '../kit/layout.tsx'
import { ListNotice } from '../kit/list-notice.tsx'
import { useMay } from '../kit/may.ts'
import { Notice } from '../kit/notice.tsx'
import { useSaveKey } from '../kit/save-key.ts'
import { toast } from '../kit/toast.tsx'
import { BodyField } from './body-field.tsx'
import { DetailFields, TitleField } from './detail-fields.tsx'
import { MailTrial } from './mail-trial.tsx'
import { Presence } from './presence.tsx'
import { PreviewPane, usePreview } from './preview-pane.tsx'
import { StatusBadge } from './status-badge.tsx'
import { useSaving } from './use-saving.ts'
import { type Desk, useWork } from './use-work.ts'
import { WaitingCampaigns } from './waiting-campaigns.tsx'

const publishedNote = 'This post is published, so only an editor or an admin can save changes to it.'

export function Editor({ name, opened }: { name: string; opened: EditablePost | null }): ReactNode {
  const desk = useWork(name, opened)
  const { fields, saved, warnings } = desk
  const { save, pending, fault, clearFault } = useSaving(desk)
  const preview = usePreview(fields, saved?.id)
  const [isWide, setWide] = useState(false)
  const isPublished = saved?.status === 'published'
  const maySend = useMay('send')
  // The key is pressed from habit, in mid-sentence, so it never publishes.
  useSaveKey(() =>
    isPublished
      ? toast(maySend ? 'The site is unchanged until you press Publish Changes.' : publishedNote)
      : save(false),
  )

  const form = {
    fields,
    errorIn: (field: keyof PostFields) => (fault?.field === field ? fault.text : undefined),
    onChange(changes: Partial<PostFields>): void {
      desk.change(changes)
      if (fault?.field && fault.field in changes) clearFault()
    },
  }
  const actions = (
    <>
      <Discard desk={desk} />
      <MailTrial post={preview.data?.post} />
      {!isPublished && (
        <Button variant={maySend ? undefined : 'primary'} busy={pending === false} onClick={() => save(false)}>
          Save Draft
        </Button>
      )}
      {!maySend && saved?.status === 'draft' && !desk.isUnsaved && (
        <Link to={`/admin/campaigns?post=${saved.slug}`} className="button button-quiet">
          Ask for Approval
        </Link>
      )}
      {maySend && (
        <Button variant="primary" busy={pending === true} onClick={() => save(true)}>
          {isPublished ? 'Publish Changes' : 'Publish'}
        </Button>
      )}
    </>
  )

  return (
    <>
      <Link to="/admin/posts" className="mb-2 inline-flex min-h-6 items-center gap-1.5 text-muted hover:text-text">
        <ArrowLeft size={16} /> All posts
      </Link>
      <Page title={saved ? 'Edit Post' : 'New Post'} description={<PostState desk={desk} />} actions={actions}>
        {saved && <Presence id={saved.id} desk={desk} isSaving={pending !== undefined} onResolved={clearFault} />}
        {saved && <WaitingCampaigns postId={saved.id} />}
        {isPublished && !maySend && <Notice tone="neutral">{publishedNote}</Notice>}
        {fault && !fault.field && <Notice tone="danger">{fault.text}</Notice>}
        <ListNotice tone="warning" title="From the file" items={warnings ?? []} />
        <div className={`grid grid-cols-1 items-start gap-5 ${isWide ? '' : 'xl:grid-cols-2'}`}>
          <div className={`grid grid-cols-1 gap-4 ${isWide ? 'xl:order-last' : ''}`}>
            <TitleField {...form} />
            <BodyField value={fields.body} error={form.errorIn('body')} onChange={(body) => form.onChange({ body })} />
            <DetailFields {...form} filled={preview.data?.post} publishedSlug={isPublished ? saved.slug : undefined} />
          </div>
          <PreviewPane preview={preview} isBlank={!saved && !desk.isUnsaved} isWide={isWide} onWide={setWide} />
        </div>
      </Page>
    </>
  )
}

function PostState({ desk: { saved, isUnsaved } }: { desk: Desk }): ReactNode {
  return (
    <div className="mt-1 flex min-h-6 flex-wrap items-center gap-x-3 gap-y-1">
      <StatusBadge status={saved?.status ?? 'draft'} />
      {isUnsaved && <Badge tone="warning">Unsaved changes, kept in this browser</Badge>}
      {saved?.status === 'published' && (
        <>
          <a
            href={`/blog/${saved.slug}`}
            target="_blank"
            rel="noopener"
            className="flex items-center gap-1.5 hover:text-text"
          >
            <ExternalLink size={14} /> View on the site
          </a>
          <Link to={`/admin/campaigns?post=${saved.slug}`} className="flex items-center gap-1.5 hover:text-text">
            <Send size={14} /> Send as a campaign
          </Link>
        </>
      )}
    </div>
  )
}

function Discard({ desk }: { desk: Desk }): ReactNode {
  const [isAsking, setAsking] = useState(false)
  return (
    <>
      <Button variant="plain" icon={Undo2} disabled={!desk.isUnsaved} onClick={() => setAsking(true)}>
        Discard
      </Button>
      {isAsking && (
        <Confirm
          title="Discard your changes?"
          action="Discard Changes"
          danger
          onConfirm={async () => desk.restart(desk.saved, 'discard')}
          onClose={() => setAsking(false)}
        >
          Whatever you have not saved will be lost.
        </Confirm>
      )}
    </>
  )
}
