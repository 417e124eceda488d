import { useMutation } from '@tanstack/react-query'
import { PencilLine } from 'lucide-react'
import type { ReactNode } from 'react'
import { useNavigate } from 'react-router'
import { draftPath } from '../../shared/admin/draft-rules.ts'
import type { OpenedDraft } from '../../shared/admin/drafts.ts'
import { errorText, send } from '../kit/api.ts'
import { Button } from '../kit/button.tsx'
import { toast } from '../kit/toast.tsx'

/** Opens a campaign's briefing at the desk, as a draft that will correct it. */
export function CorrectButton({ campaignId }: { campaignId: number }): ReactNode {
  const navigate = useNavigate()
  const starting = useMutation({
    mutationFn: () => send<{ draft: OpenedDraft }>('POST', '/cti/drafts/correction', { campaign_id: campaignId }),
    onError: (error) => toast(errorText(error), 'danger'),
  })
  const start = (): void => starting.mutate(undefined, { onSuccess: ({ draft }) => navigate(draftPath(draft.id)) })
  return (
    <Button icon={PencilLine} className="justify-self-start" busy={starting.isPending} onClick={start}>
      Issue a Correction
    </Button>
  )
}
