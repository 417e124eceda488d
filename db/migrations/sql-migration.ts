import { type Kysely, type Migration, sql } from 'kysely'

export function sqlMigration(statements: string[]): Migration {
  return {
    async up(db: Kysely<unknown>): Promise<void> {
      for (const statement of statements) await sql.raw(statement).execute(db)
    },
  }
}
