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
import { download, get, send } from '../kit/api.ts'
import type { Filters } from './filters.ts'

const path = '/admin/submissions'
const listKey = 'submissions'
const oneKey = 'submission'

export function useSubmissionList(filters: Filters, page: number): UseQueryResult<SubmissionPage> {
  const query = { page, limit: submissionLimits.pageSize, ...filters }
  return useQuery({
    queryKey: [listKey, query],
    queryFn: ({ signal }) => get<SubmissionPage>(path, query, signal),
    placeholderData: keepPreviousData,
    refetchInterval: 30 * second,
  })
}

/** Shows the list's row at once, and then changes by itself only to follow a reply that is on its way. */
export function useSubmission(id: string, listed: Submission | undefined): UseQueryResult<Submission> {
  return useQuery({
    queryKey: [oneKey, id],
    queryFn: async () => (await get<{ submission: Submission }>(`${path}/${encodeURIComponent(id)}`)).submission,
    initialData: listed,
    refetchOnWindowFocus: false,
    refetchInterval: ({ state }) =>
      state.data?.replies.some(({ status }) => status === 'waiting') ? 2 * second : false,
  })
}

export function useUpdate(id: string): UseMutationResult<{ submission: Submission }, Error, SubmissionChange> {
  return useMutation({
    mutationFn: (change) => send<{ submission: Submission }>('PATCH', `${path}/${encodeURIComponent(id)}`, change),
    onSuccess: useShowChanged(),
    // One after the other, so that marking it read cannot overtake the admin's own choice.
    scope: { id: oneKey },
  })
}

export function useReply(id: number): UseMutationResult<ReplyOutcome, Error, ReplyDraft> {
  return useMutation({
    mutationFn: ({ subject, message }) =>
      send<ReplyOutcome>('POST', `${path}/${id}/reply`, { subject: subject.trim(), message: message.trim() }),
    onSuccess: useShowChanged(),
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

function useShowChanged(): (answer: { submission: Submission }) => void {
  const queryClient = useQueryClient()
  return ({ submission }) => {
    queryClient.setQueryData([oneKey, String(submission.id)], submission)
    void queryClient.invalidateQueries({ queryKey: [listKey] })
  }
}
