import { useMutation, useQueryClient } from '@tanstack/react-query'
import { Pause, Play, RotateCcw, Send, X } from 'lucide-react'
import { type ComponentProps, type ReactNode, useState } from 'react'
import type { CampaignStats } from '../../shared/admin/campaigns.ts'
import { plural } from '../../shared/plural.ts'
import { errorText, send } from '../kit/api.ts'
import { Button } from '../kit/button.tsx'
import { Confirm } from '../kit/confirm.tsx'
import { toast } from '../kit/toast.tsx'

type Control = 'pause' | 'resume' | 'start' | 'cancel' | 'retry'
type Question = Omit<ComponentProps<typeof Confirm>, 'onClose'>

export function CampaignControls({ stats: { campaign, statistics } }: { stats: CampaignStats }): ReactNode {
  const queryClient = useQueryClient()
  const [question, setQuestion] = useState<Question | null>(null)

  async function control(name: Control, body?: object): Promise<void> {
    const { queued } = await send<{ queued?: number }>('POST', `/campaigns/${campaign.id}/${name}`, body)
    if (queued === 0) toast('Nothing was queued: addresses that do not exist are not tried again.', 'danger')
    else if (queued) toast(`${plural(queued, 'mail')} queued again`)
    await queryClient.invalidateQueries({ queryKey: ['campaigns'] })
  }
  const direct = useMutation({
    mutationFn: (name: Control) => control(name),
    onError: (error) => toast(errorText(error), 'danger'),
  })
  const directly = (name: Control): ComponentProps<typeof Button> => ({
    busy: direct.isPending && direct.variables === name,
    onClick: () => direct.mutate(name),
  })

  const questions = {
    start: {
      title: 'Send it now?',
      children: 'It starts at once, and not at its scheduled time.',
      action: 'Send now',
      onConfirm: () => control('start'),
    },
    cancel: {
      title: 'Cancel this campaign?',
      children: 'Nobody else will get it. Mail that has already left cannot be recalled.',
      action: 'Yes, cancel it',
      danger: true,
      onConfirm: () => control('cancel'),
    },
    unknown: {
      title: 'Send these again?',
      children: `The connection broke before the relay answered, so ${plural(statistics.unknown, 'recipient')} may get it twice. Failed mail is retried too.`,
      action: 'Send again',
      onConfirm: () => control('retry', { unknown: true }),
    },
  } satisfies Record<string, Question>

  const { status, scheduled_at } = campaign
  const isPaused = status === 'paused'
  if (status === 'cancelled' || (status === 'sent' && statistics.failed + statistics.unknown === 0)) return null
  return (
    <div className="flex flex-wrap gap-2">
      {status !== 'sent' && (
        <Button icon={isPaused ? Play : Pause} {...directly(isPaused ? 'resume' : 'pause')}>
          {isPaused ? 'Resume' : 'Pause'}
        </Button>
      )}
      {scheduled_at && (
        <Button icon={Send} onClick={() => setQuestion(questions.start)}>
          Send now
        </Button>
      )}
      {statistics.failed > 0 && (
        <Button icon={RotateCcw} {...directly('retry')}>
          Retry failed
        </Button>
      )}
      {statistics.unknown > 0 && (
        <Button icon={RotateCcw} onClick={() => setQuestion(questions.unknown)}>
          Retry unknown
        </Button>
      )}
      {status !== 'sent' && (
        <Button variant="danger" icon={X} onClick={() => setQuestion(questions.cancel)}>
          Cancel campaign
        </Button>
      )}
      {question && <Confirm {...question} onClose={() => setQuestion(null)} />}
    </div>
  )
}
