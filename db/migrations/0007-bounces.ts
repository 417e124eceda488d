import { sqlMigration } from './sql-migration.ts'

export const bounces = sqlMigration([])
