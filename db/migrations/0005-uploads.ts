import { sqlMigration } from './sql-migration.ts'

export const uploads = sqlMigration([])
