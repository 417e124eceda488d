import { useMutation, useQuery, useQueryClient } from '@tanstack/react-query'
import { ArrowLeft, CalendarDays, Siren } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { Link, useNavigate, useSearchParams } from 'react-router'
import { draftPath } from '../../shared/admin/draft-rules.ts'
import type { DraftFields, OpenedDraft } from '../../shared/admin/drafts.ts'
import { errorText } from '../kit/api.ts'
import { Button } from '../kit/button.tsx'
import { keep } from '../kit/kept.ts'
import { Page } from '../kit/layout.tsx'
import { useMay } from '../kit/may.ts'
import { Loaded } from '../kit/states.tsx'
import { useStatus } from '../kit/status.ts'
import { toast } from '../kit/toast.tsx'
import { Columns } from '../sending/columns.tsx'
import { RecentCampaigns } from '../sending/recent-campaigns.tsx'
import { BriefingComposer, type SendingChoices } from './briefing-composer.tsx'
import { startAlert } from './calls.ts'
import { Desk } from './desk.tsx'
import { DigestPage } from './digest-page.tsx'
import { DraftList } from './draft-list.tsx'
import { FolderHolds } from './folder-holds.tsx'
import { RememberedLayouts } from './remembered-layouts.tsx'
import { Upload } from './upload.tsx'
import { draftQuery, keptName } from './use-draft.ts'
import { type Uploading, useUpload } from './use-upload.ts'

const tabPath = '/admin/cti'
const usualChoices: SendingChoices = { subject: null, lists: ['general'], send_at: null, publish: false }

export function CtiPage(): ReactNode {
  const queryClient = useQueryClient()
  const navigate = useNavigate()
  const maySend = useMay('send')
  const [search] = useSearchParams()
  const draftId = search.get('draft')
  const { has_digest } = useStatus()
  // What is chosen before there is a file goes to the next upload, and no further.
  const [early, setEarly] = useState<Partial<DraftFields> | null>(null)

  function open(draft: OpenedDraft, changes?: Partial<DraftFields> | null): void {
    if (changes) keep(keptName(draft.id), { fields: { ...draft.fields, ...changes }, revision: draft.revision })
    queryClient.setQueryData(draftQuery(draft.id).queryKey, draft)
    setEarly(null)
    void navigate(draftPath(draft.id))
  }
  const uploading = useUpload({
    onStart: () => draftId && navigate(tabPath),
    onDraft: (draft) => open(draft, early && { ...early, subject: early.subject || null }),
  })
  const alerting = useMutation({ mutationFn: startAlert, onError: (error) => toast(errorText(error), 'danger') })

  if (draftId) return <OpenDraft key={draftId} id={draftId} uploading={uploading} />
  if (maySend && search.has('digest')) {
    return (
      <>
        <BackLink>CTI Briefings</BackLink>
        <DigestPage />
      </>
    )
  }
  const documents = (
    <>
      <Upload uploading={uploading} />
      <DraftList />
      {maySend && <RememberedLayouts />}
    </>
  )
  const sending = (
    <>
      <BriefingComposer
        choices={{ ...usualChoices, ...early }}
        onChange={(changes) => setEarly({ ...early, ...changes })}
      />
      <RecentCampaigns />
    </>
  )
  const actions = (
    <>
      {has_digest && maySend && (
        <Button icon={CalendarDays} onClick={() => navigate(`${tabPath}?digest`)}>
          Weekly Digest
        </Button>
      )}
      <Button
        icon={Siren}
        busy={alerting.isPending}
        onClick={() => alerting.mutate(undefined, { onSuccess: (draft) => open(draft) })}
      >
        Write an Alert
      </Button>
    </>
  )
  return (
    <Page
      title="CTI Briefing Manager"
      description="Upload the day’s Word document, check what was read, and mail it."
      actions={actions}
    >
      {maySend && <FolderHolds onOpen={open} />}
      <Columns left={documents} right={sending} />
    </Page>
  )
}

function BackLink({ children }: { children: string }): ReactNode {
  return (
    <Link to={tabPath} className="mb-2 inline-flex min-h-6 items-center gap-1.5 text-muted hover:text-text">
      <ArrowLeft size={16} /> {children}
    </Link>
  )
}

function OpenDraft({ id, uploading }: { id: string; uploading: Uploading }): ReactNode {
  const query = useQuery(draftQuery(id))
  return (
    <>
      <BackLink>All drafts</BackLink>
      <Loaded query={query} what="the draft">
        {(draft) => <Desk draft={draft} uploading={uploading} />}
      </Loaded>
    </>
  )
}
