export const submissionStatuses = ['new', 'read', 'replied', 'archived'] as const
export type SubmissionStatus = (typeof submissionStatuses)[number]

export const sortColumns = ['submitted_at', 'status', 'email', 'name'] as const
export type SortColumn = (typeof sortColumns)[number]

export const submissionLimits = {
  pageSize: 20,
  maxPageSize: 200,
  previewLength: 80,
  searchLength: 255,
  notesLength: 10_000,
  subjectLength: 255,
  replyLength: 20_000,
} as const
