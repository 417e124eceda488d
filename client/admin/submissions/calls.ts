import {
  keepPreviousData,
  type UseMutationResult,
  type UseQueryResult,
  useMutation,
  useQuery,
  useQueryClient,
} from '@tanstack/react-query'
import { submissionLimits } from '../../shared/admin/submission-rules.ts'
import type {
  Deletion,
  ReplyDraft,
  ReplyOutcome,
  Submission,
  SubmissionChange,
  SubmissionPage,
} from '../../shared/admin/submissions.ts'
import { second } from '../../shared/durations.ts'
import { ApiError, download, get, send } from '../kit/api.ts'
import type { Filters } from './filters.ts'

const path = '/admin/submissions'
const listKey = 'submissions'
const oneKey = 'submission'

export function hasWaitingReply({ replies }: Submission): boolean {
  return replies.some(({ status }) => status === 'waiting')
}

export function useSubmissionList(filters: Filters, page: number): UseQueryResult<SubmissionPage> {
  const query = { page, limit: submissionLimits.pageSize, ...filters }
  return useQuery({
    queryKey: [listKey, query],
    queryFn: ({ signal }) => get<SubmissionPage>(path, query, signal),
    placeholderData: keepPreviousData,
    refetchInterval: ({ state }) => (state.data?.submissions.some(hasWaitingReply) ? 5 : 30) * second,
  })
}

/** Shows the list's row at once, and then changes by itself only to follow a reply that is on its way. */
export function useSubmission(id: string, listed: Submission | undefined): UseQueryResult<Submission> {
  return useQuery({
    queryKey: [oneKey, id],
    queryFn: async () => (await get<{ submission: Submission }>(`${path}/${encodeURIComponent(id)}`)).submission,
    initialData: listed,
    refetchOnWindowFocus: false,
    refetchInterval: ({ state }) => (state.data && hasWaitingReply(state.data) ? 2 * second : false),
  })
}

/** A colleague has saved other notes meanwhile. */
export function isConflict(error: Error | null): boolean {
  return error instanceof ApiError && error.status === 409
}

type Changed = { submission: Submission }

/** `onSaved` runs even if the dialog has been closed meanwhile. */
export function useUpdate(
  id: string,
  onSaved?: (answer: Changed, change: SubmissionChange) => void,
): UseMutationResult<Changed, Error, SubmissionChange> {
  const queryClient = useQueryClient()
  return useMutation({
    mutationFn: (change) => send<Changed>('PATCH', `${path}/${encodeURIComponent(id)}`, change),
    onSuccess: useShowChanged(onSaved),
    onError(error) {
      if (isConflict(error)) void queryClient.invalidateQueries({ queryKey: [oneKey, id] })
    },
    // One after the other, so that marking it read cannot overtake the admin's own choice.
    scope: { id: oneKey },
  })
}

/** `onSent` runs even if the dialog has been closed meanwhile. */
export function useReply(
  id: number,
  onSent: (outcome: ReplyOutcome, sent: ReplyDraft) => void,
): UseMutationResult<ReplyOutcome, Error, ReplyDraft> {
  return useMutation({
    mutationFn: ({ subject, message }) =>
      send<ReplyOutcome>('POST', `${path}/${id}/reply`, { subject: subject.trim(), message: message.trim() }),
    onSuccess: useShowChanged(onSent),
    scope: { id: oneKey },
  })
}

export function useDelete(): (id: number) => Promise<Deletion> {
  const queryClient = useQueryClient()
  return async (id) => {
    const deletion = await send<Deletion>('DELETE', `${path}/${id}`)
    void queryClient.invalidateQueries({ queryKey: [listKey] })
    return deletion
  }
}

export function exportCsv(filters: Filters): Promise<void> {
  return download(`${path}/export`, filters)
}

function useShowChanged<Answer extends Changed, Sent>(
  then?: (answer: Answer, sent: Sent) => void,
): (answer: Answer, sent: Sent) => void {
  const queryClient = useQueryClient()
  return (answer, sent) => {
    queryClient.setQueryData([oneKey, String(answer.submission.id)], answer.submission)
    void queryClient.invalidateQueries({ queryKey: [listKey] })
    then?.(answer, sent)
  }
}
