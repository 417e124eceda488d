import { queryOptions, type UseQueryOptions, useMutation, useQuery, useQueryClient } from '@tanstack/react-query'
import { useEffect, useEffectEvent } from 'react'
import type { CheckedDraft, DraftFields, DraftPresence, OpenedDraft } from '../../shared/admin/drafts.ts'
import { editorHeartbeat } from '../../shared/admin/presence.ts'
import { ApiError, send } from '../kit/api.ts'
import { useAskBeforeUnload } from '../kit/ask-before-unload.ts'
import { keep, readKept, useKept } from '../kit/kept.ts'
import { fetchDraft } from './calls.ts'

/** What has been typed and not yet saved, with the revision that it started from. */
interface Typed {
  fields: DraftFields
  revision: number
}

export interface Editing {
  /** As the server last had it. */
  draft: OpenedDraft
  /** As it stands on the screen. */
  fields: DraftFields
  editors: string[]
  /** `overtaken` means that someone else saved first. */
  state: 'saved' | 'saving' | 'failed' | 'overtaken'
  error: Error | null
  change(changes: Partial<DraftFields>): void
  save(): void
  choose(typed: 'keep' | 'discard'): void
}

const typingPause = 400

export function keptName(id: number): string {
  return `draft-${id}`
}

export function draftQuery(id: number | string): UseQueryOptions<OpenedDraft, Error, OpenedDraft, string[]> {
  return queryOptions({
    queryKey: ['draft', String(id)],
    queryFn: () => fetchDraft(String(id)),
    structuralSharing: (known, fetched) => newerOf(known as OpenedDraft | undefined, fetched as OpenedDraft),
  })
}

/** A read can cross a save on its way. The same revision keeps its very `fields`, by which Undo knows them. */
function newerOf(known: OpenedDraft | undefined, fetched: OpenedDraft): OpenedDraft {
  if (!known || fetched.revision > known.revision) return fetched
  return fetched.revision < known.revision ? known : { ...fetched, fields: known.fields }
}

/** Every change is kept in the browser at once, and saved when typing pauses. */
export function useDraft(opened: OpenedDraft): Editing {
  const queryClient = useQueryClient()
  const { id } = opened
  const name = keptName(id)
  const { queryKey } = draftQuery(id)
  // From the cache, since `opened` lags a render behind a save, and would show the old text for a moment.
  const draft = queryClient.getQueryData<OpenedDraft>(queryKey) ?? opened
  const { revision } = draft
  const [typed, setTyped] = useKept<Typed>(name)
  const mutationKey = ['save-draft', id]

  const saving = useMutation({
    mutationKey,
    mutationFn: (sent: Typed) => send<{ draft: CheckedDraft }>('PUT', `/cti/drafts/${id}`, sent),
    onSuccess({ draft: saved }, sent) {
      queryClient.setQueryData(queryKey, { ...saved, fields: sent.fields })
      const latest = readKept<Typed>(name)
      keep(name, latest && latest.fields !== sent.fields ? { ...latest, revision: saved.revision } : null)
      void queryClient.invalidateQueries({ queryKey: ['drafts'] })
    },
    onError: (error) => isStale(error) && queryClient.invalidateQueries({ queryKey }),
  })
  const presence = useQuery({
    queryKey: ['draft-presence', id],
    queryFn: () => send<DraftPresence>('POST', `/cti/drafts/${id}/editing`),
    refetchInterval: editorHeartbeat,
    gcTime: 0,
  })

  const isOvertaken = typed !== null && typed.revision < revision && isStale(saving.error)
  function save(): void {
    const latest = readKept<Typed>(name)
    if (latest && !isOvertaken && !queryClient.isMutating({ mutationKey })) saving.mutate(latest)
  }
  const saveNow = useEffectEvent(save)
  const loadNewer = useEffectEvent(() => queryClient.invalidateQueries({ queryKey }))

  const hasFailed = saving.isError
  const isPending = saving.isPending
  useEffect(() => {
    if (!typed || isPending) return
    const timer = setTimeout(() => saveNow(), hasFailed ? editorHeartbeat : typingPause)
    return () => clearTimeout(timer)
  }, [typed, isPending, hasFailed])

  // Leaving the draft does not wait for the pause.
  useEffect(() => () => saveNow(), [])

  // What is kept in the browser does not outlast its tab.
  useAskBeforeUnload(typed !== null)

  const latestRevision = presence.data?.revision ?? revision
  useEffect(() => {
    if (latestRevision > revision) void loadNewer()
  }, [latestRevision, revision])

  return {
    draft,
    fields: typed?.fields ?? draft.fields,
    editors: presence.data?.editors ?? [],
    state: !typed ? 'saved' : isOvertaken ? 'overtaken' : hasFailed ? 'failed' : 'saving',
    error: saving.error,
    change(changes) {
      const base = readKept<Typed>(name) ?? queryClient.getQueryData<OpenedDraft>(queryKey) ?? draft
      setTyped({ fields: { ...base.fields, ...changes }, revision: base.revision })
    },
    save,
    choose(choice) {
      saving.reset()
      setTyped(typed && choice === 'keep' ? { ...typed, revision } : null)
    },
  }
}

function isStale(error: Error | null): boolean {
  return error instanceof ApiError && error.status === 409
}
