export const submissionStatuses = ['new', 'read', 'replied', 'archived'] as const
export type SubmissionStatus = (typeof submissionStatuses)[number]
