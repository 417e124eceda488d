import { useQueryClient } from '@tanstack/react-query'
import type { ListEdit, ListRecord, NewList } from '../../shared/admin/lists.ts'
import type {
  Addition,
  Erased,
  ImportReport,
  ListsChange,
  NewSubscription,
  SubscriberDetail,
} from '../../shared/admin/subscribers.ts'
import { get, saveFile, send } from '../kit/api.ts'
import { listsPath } from '../kit/lists.ts'

export const subscribersPath = '/admin/subscribers'

type Answer = { subscriber: SubscriberDetail }

/** A change here also shows in list sizes and charts, so everything is fetched afresh. */
export function useRefresh(): () => Promise<void> {
  const client = useQueryClient()
  return () => client.invalidateQueries()
}

export async function fetchSubscriber(id: string, signal: AbortSignal): Promise<SubscriberDetail> {
  return (await get<Answer>(`${subscribersPath}/${encodeURIComponent(id)}`, {}, signal)).subscriber
}

export function addSubscriber(subscription: NewSubscription): Promise<Addition> {
  return send('POST', subscribersPath, subscription)
}

export function createList(list: NewList): Promise<{ list: ListRecord }> {
  return send('POST', listsPath, list)
}

export function editList(name: string, edit: ListEdit): Promise<{ list: Pick<ListRecord, 'title'> }> {
  return send('PATCH', `${listsPath}/${name}`, edit)
}

export function removeList(name: string): Promise<unknown> {
  return send('DELETE', `${listsPath}/${name}`)
}

export function saveLists(id: number, change: ListsChange): Promise<Answer> {
  return send('PUT', `${subscribersPath}/${id}/lists`, change)
}

export function changeStatus(id: number, change: 'unsubscribe' | 'reinstate'): Promise<Answer> {
  return send('POST', `${subscribersPath}/${id}/${change}`)
}

export function uploadList(file: File, lists: string[], isDryRun: boolean): Promise<ImportReport> {
  const form = new FormData()
  form.set('file', file)
  return send('POST', `${subscribersPath}/import?lists=${lists.join(',')}&dry_run=${isDryRun}`, form)
}

export async function downloadPersonalData(email: string): Promise<void> {
  const { data } = await send<{ data: object }>('POST', '/admin/privacy/data', { email })
  saveFile('cipher-data.json', new Blob([JSON.stringify(data, null, 2)], { type: 'application/json' }))
}

export function eraseAddress(email: string): Promise<Erased> {
  return send('POST', '/admin/privacy/erase', { email })
}
