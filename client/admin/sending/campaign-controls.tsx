import { useMutation, useQueryClient } from '@tanstack/react-query'
import { Pause, Play, RotateCcw, Send, Undo2, UserX, X } from 'lucide-react'
import { type ComponentProps, type ReactNode, useState } from 'react'
import type { CampaignStats } from '../../shared/admin/campaigns.ts'
import { plural } from '../../shared/plural.ts'
import { errorText, send } from '../kit/api.ts'
import { Button } from '../kit/button.tsx'
import { Confirm } from '../kit/confirm.tsx'
import { useMay } from '../kit/may.ts'
import { toast } from '../kit/toast.tsx'

type Control = 'pause' | 'resume' | 'start' | 'cancel' | 'retry'
type Question = Omit<ComponentProps<typeof Confirm>, 'onClose'>

const addresses = (count: number): string => plural(count, 'address', 'addresses')

export function CampaignControls({ stats }: { stats: CampaignStats }): ReactNode {
  const { campaign, statistics } = stats
  // Only an admin may undo or confirm bounces, since that changes subscribers.
  const { suppressed, doubted } = useMay('administer') ? stats.dead_addresses : { suppressed: 0, doubted: 0 }
  const queryClient = useQueryClient()
  const [question, setQuestion] = useState<Question | null>(null)

  async function control(name: Control, body?: object): Promise<void> {
    const { queued } = await send<{ queued?: number }>('POST', `/campaigns/${campaign.id}/${name}`, body)
    if (queued === 0) toast('Nothing was queued: addresses that do not exist are not tried again.', 'danger')
    else if (queued) toast(`${plural(queued, 'mail')} queued again`)
    await queryClient.invalidateQueries({ queryKey: ['campaigns'] })
  }
  async function decideBounces(decision: 'undo' | 'confirm'): Promise<void> {
    const done = await send<{ reinstated?: number; suppressed?: number }>(
      'POST',
      `/campaigns/${campaign.id}/bounces/${decision}`,
    )
    toast(`${addresses(done.reinstated ?? done.suppressed ?? 0)} ${decision === 'undo' ? 'reinstated' : 'suppressed'}`)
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
    undo: {
      title: 'Undo the bounces of this campaign?',
      children: `${addresses(suppressed)} that it suppressed will get later campaigns again. Do this if the relay was at fault.`,
      action: 'Undo bounces',
      onConfirm: () => decideBounces('undo'),
    },
    confirm: {
      title: 'Are these addresses really dead?',
      children: `This suppresses ${addresses(doubted)}, and any more that this campaign finds dead. An old list can have that many, but so can a relay that is set up wrongly.`,
      action: 'Suppress them',
      danger: true,
      onConfirm: () => decideBounces('confirm'),
    },
  } satisfies Record<string, Question>

  const { status, scheduled_at } = campaign
  const isPaused = status === 'paused'
  const isOver = status === 'sent' || status === 'cancelled'
  const { failed, unknown } = status === 'cancelled' ? { failed: 0, unknown: 0 } : statistics
  if (isOver && failed + unknown + suppressed + doubted === 0) return null
  return (
    <div className="flex flex-wrap gap-2">
      {!isOver && status !== 'draft' && (
        <Button icon={isPaused ? Play : Pause} {...directly(isPaused ? 'resume' : 'pause')}>
          {isPaused ? 'Resume' : 'Pause'}
        </Button>
      )}
      {scheduled_at && status !== 'draft' && (
        <Button icon={Send} onClick={() => setQuestion(questions.start)}>
          Send now
        </Button>
      )}
      {failed > 0 && (
        <Button icon={RotateCcw} {...directly('retry')}>
          Retry failed
        </Button>
      )}
      {unknown > 0 && (
        <Button icon={RotateCcw} onClick={() => setQuestion(questions.unknown)}>
          Retry unknown
        </Button>
      )}
      {doubted > 0 && (
        <Button icon={UserX} onClick={() => setQuestion(questions.confirm)}>
          They really are dead
        </Button>
      )}
      {suppressed > 0 && (
        <Button icon={Undo2} onClick={() => setQuestion(questions.undo)}>
          Undo bounces
        </Button>
      )}
      {!isOver && (
        <Button variant="danger" icon={X} onClick={() => setQuestion(questions.cancel)}>
          Cancel campaign
        </Button>
      )}
      {question && <Confirm {...question} onClose={() => setQuestion(null)} />}
    </div>
  )
}
