import { useMutation } from '@tanstack/react-query'
import { type ReactNode, useState } from 'react'
import { inListOrder, privateAmong, withoutLists } from '../../shared/admin/list-rules.ts'
import type { ListsChange, SubscriberDetail } from '../../shared/admin/subscribers.ts'
import { errorText } from '../kit/api.ts'
import { Button } from '../kit/button.tsx'
import { type Fields, Form } from '../kit/form.tsx'
import { Notice } from '../kit/notice.tsx'
import { Time } from '../kit/time.tsx'
import { toast } from '../kit/toast.tsx'
import { changeStatus, saveLists, useRefresh } from './calls.ts'
import { ConsentField } from './consent-field.tsx'
import { label, StatusBadge } from './labels.tsx'
import { ListBoxes } from './list-boxes.tsx'

type Props = { subscriber: SubscriberDetail }

export function Subscription({ subscriber }: Props): ReactNode {
  const { source, confirmed_at } = subscriber
  return (
    <>
      <p className="flex flex-wrap items-center gap-x-4 gap-y-1 text-muted">
        <StatusBadge subscriber={subscriber} />
        <span>Source: {label(source)}</span>
        <span>Subscribed: {confirmed_at ? <Time at={confirmed_at} /> : 'not recorded'}</span>
      </p>
      <Suppression subscriber={subscriber} />
      <Lists subscriber={subscriber} />
    </>
  )
}

function Suppression({ subscriber: { id, status, suppression } }: Props): ReactNode {
  const refresh = useRefresh()
  const undo = useMutation({
    mutationFn: () => changeStatus(id, 'reinstate').then(refresh),
    onSuccess: () => toast('The address will be mailed again.'),
    onError: (error) => toast(errorText(error), 'danger'),
  })
  if (!suppression) return null

  return (
    <Notice tone="warning" title={status === 'bounced' ? 'Suppressed after a bounce' : 'Suppressed after a complaint'}>
      <p className="wrap-anywhere">{suppression.reason}</p>
      <p className="text-muted">
        <Time at={suppression.at} />
        {!suppression.can_undo && '. Only its owner can sign it up again.'}
      </p>
      {suppression.can_undo && (
        <Button className="mt-2" busy={undo.isPending} onClick={() => undo.mutate()}>
          Undo Suppression
        </Button>
      )}
    </Notice>
  )
}

const noChanges: Record<'gained' | 'lost', string[]> = { gained: [], lost: [] }

function Lists({ subscriber: { id, status, lists } }: Props): ReactNode {
  // Only the boxes that the admin has changed, so that the others follow what the subscriber does meanwhile.
  const [changes, setChanges] = useState(noChanges)
  const shown = inListOrder([...withoutLists(lists, changes.lost), ...changes.gained])
  const refresh = useRefresh()
  const saving = useMutation({
    mutationFn: (change: ListsChange) => saveLists(id, change),
    async onSuccess({ subscriber }, asked) {
      await refresh()
      setChanges(noChanges)
      const isAsAsked = String(subscriber.lists) === String(asked.lists)
      toast(isAsAsked ? 'Lists saved.' : 'Lists saved. Other changes had been made meanwhile, and they were kept.')
    },
  })

  function choose(chosen: string[]): void {
    setChanges({ gained: withoutLists(chosen, lists), lost: withoutLists(lists, chosen) })
  }

  function save({ consent }: Fields): void {
    saving.mutate({ lists: shown, previous_lists: lists, consent: consent && String(consent) })
  }

  if (status !== 'active') return null

  return (
    <Form className="grid grid-cols-1 gap-3" onSubmit={save}>
      <ListBoxes legend="Lists" lists={shown} onChange={choose} />
      {privateAmong(changes.gained).length > 0 && <ConsentField />}
      {saving.error && <Notice tone="danger">{errorText(saving.error)}</Notice>}
      <div className="flex flex-wrap items-center gap-x-3 gap-y-1">
        <Button type="submit" busy={saving.isPending}>
          Save Lists
        </Button>
        <p className="text-xs text-muted">Add a list only if they asked for it.</p>
      </div>
    </Form>
  )
}
