import { sqlMigration } from './sql-migration.ts'

export const submissions = sqlMigration([])
