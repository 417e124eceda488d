import { useMutation, useQuery } from '@tanstack/react-query'
import { type ReactNode, useState } from 'react'
import type { SubscriberDetail } from '../../shared/admin/subscribers.ts'
import { errorText } from '../kit/api.ts'
import { Button } from '../kit/button.tsx'
import { Confirm } from '../kit/confirm.tsx'
import { Dialog } from '../kit/dialog.tsx'
import { LeadFacts } from '../kit/lead-facts.tsx'
import { Loaded } from '../kit/states.tsx'
import { toast } from '../kit/toast.tsx'
import { changeStatus, downloadPersonalData, fetchSubscriber, useRefresh } from './calls.ts'
import { ConfirmErasure } from './confirm-erasure.tsx'
import { ConsentHistory, MailHistory } from './history.tsx'
import { Subscription } from './subscription.tsx'

export function DetailDialog({ id, onClose }: { id: string; onClose(): void }): ReactNode {
  // Not kept once closed, since it may have been closed by an erasure.
  const detail = useQuery({
    queryKey: ['subscriber', id],
    queryFn: ({ signal }) => fetchSubscriber(id, signal),
    gcTime: 0,
  })
  const footer = detail.data && <Actions subscriber={detail.data} onClose={onClose} />
  return (
    <Dialog title={detail.data?.email ?? 'Subscriber'} footer={footer} onClose={onClose}>
      <Loaded query={detail} what="the subscriber">
        {(subscriber) => (
          <div className="grid grid-cols-1 gap-6">
            <Subscription subscriber={subscriber} />
            <LeadFacts lead={subscriber.lead} />
            <ConsentHistory events={subscriber.consent} />
            <MailHistory mail={subscriber.mail} hasOlder={subscriber.has_older_mail} />
          </div>
        )}
      </Loaded>
    </Dialog>
  )
}

function Actions({ subscriber, onClose }: { subscriber: SubscriberDetail; onClose(): void }): ReactNode {
  const { id, email, status } = subscriber
  const [asking, setAsking] = useState<'unsubscribe' | 'erase' | null>(null)
  const refresh = useRefresh()
  const downloading = useMutation({
    mutationFn: () => downloadPersonalData(email),
    onError: (error) => toast(errorText(error), 'danger'),
  })

  async function unsubscribe(): Promise<void> {
    await changeStatus(id, 'unsubscribe')
    await refresh()
    toast('Unsubscribed.')
  }

  return (
    <>
      <Button variant="danger" className="mr-auto" onClick={() => setAsking('erase')}>
        Erase
      </Button>
      <Button busy={downloading.isPending} onClick={() => downloading.mutate()}>
        Download Data
      </Button>
      {status !== 'unsubscribed' && status !== 'complained' && (
        <Button onClick={() => setAsking('unsubscribe')}>Unsubscribe</Button>
      )}
      {asking === 'unsubscribe' && (
        <Confirm
          danger
          title="Unsubscribe this address?"
          action="Yes, Unsubscribe"
          onConfirm={unsubscribe}
          onClose={() => setAsking(null)}
        >
          {email} leaves every list, and any send under way. Only its owner can sign it up again.
        </Confirm>
      )}
      {asking === 'erase' && <ConfirmErasure email={email} onErased={onClose} onClose={() => setAsking(null)} />}
    </>
  )
}
