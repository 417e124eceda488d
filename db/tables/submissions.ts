export type SubmissionTables = unknown
