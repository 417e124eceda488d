export type PrivacyTables = unknown
