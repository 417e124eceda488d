/** Stores submissions directly, an hour apart and oldest first unless they have a time. Returns their ids. */
export async function addSubmissions({ db }, rows) {
  const defaults = (index) => ({
    email: `visitor${index + 1}@example.org`,
    message: 'We would like a penetration test.',
    agree: 1,
    ip_address: '203.0.113.7',
    submitted_at: Date.parse('2026-03-01T12:00Z') + index * 3_600_000,
  })
  const ids = []
  await db.transaction().execute(async (db) => {
    for (const [index, row] of rows.entries()) {
      const values = { ...defaults(index), ...row }
      ids.push((await db.insertInto('submissions').values(values).returning('id').executeTakeFirst()).id)
    }
  })
  return ids
}
