import { sqlMigration } from './sql-migration.ts'

/** The server fills the column for the pages that are already there, since that takes the finder. */
export const indicators = sqlMigration([
  `alter table archive add column indicators text`,
  `create index archive_without_indicators on archive (date) where indicators is null`,
])
