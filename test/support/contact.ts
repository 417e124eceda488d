export const enquiry = { email: 'ann@example.com', message: 'We would like a penetration test.', agree: true }

/** Fetches a token as the contact page does. The result posts the form, with any fields and request options changed. */
export async function openContactForm(app) {
  const answer = await app.inject('/api/csrf-token')
  const cookies = Object.fromEntries(answer.cookies.map(({ name, value }) => [name, value]))
  return (fields = {}, options = {}) =>
    app.inject({
      method: 'POST',
      url: '/api/contact',
      cookies,
      payload: { ...enquiry, ...answer.json(), ...fields },
      ...options,
    })
}

export function rowsOf({ db }, table) {
  return db.selectFrom(table).selectAll().execute()
}
