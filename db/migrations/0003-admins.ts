import { sqlMigration } from './sql-migration.ts'

export const admins = sqlMigration([])
