import { sqlMigration } from './sql-migration.ts'

export const privacy = sqlMigration([])
