export type UploadTables = unknown
