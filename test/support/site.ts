import { join } from 'node:path'
import Database from 'better-sqlite3'
import { builtInPosts } from '../../client/content/posts/built-in-posts.ts'
import { fromMask } from '../../server/services/subscribers/list-mask.ts'

export const servicePaths = [
  'application-security',
  'devsecops',
  'offensive-security',
  'cloud-security',
  'security-advisory',
].map((slug) => `/services/${slug}`)
export const legalPaths = ['/privacy-policy', '/cookie-policy', '/terms-of-service']
export const articlePaths = builtInPosts.map(({ slug }) => `/blog/${slug}`)

/** Every page that a search engine should find. */
export const publicPaths = [
  '/',
  '/services',
  ...servicePaths,
  '/about',
  '/careers',
  '/blog',
  ...articlePaths,
  '/briefings',
  '/contactus',
  ...legalPaths,
]

export const phone = { width: 375, height: 740 }

/** For `openPage`: a visitor who has had the popup, so that it covers nothing. */
export function pastThePopup(origin) {
  const localStorage = [{ name: 'cipher:popup-shown', value: 'yes' }]
  return { storageState: { cookies: [], origins: [{ origin, localStorage }] } }
}

export const button = (scope, name) => scope.getByRole('button', { name, exact: true })
export const link = (scope, name) => scope.getByRole('link', { name, exact: true })

/** Whether all of an element is on the screen, and clear of the fixed bar. */
export function isOnScreen(locator) {
  return locator.evaluate((element) => {
    const { top, bottom } = element.getBoundingClientRect()
    return top >= document.querySelector('header').offsetHeight && Math.floor(bottom) <= innerHeight
  })
}

export async function signUpThrough(form, email) {
  await form.getByLabel('Email address').fill(email)
  await form.getByLabel('I agree').check()
  await button(form, 'Subscribe to Newsletter').click()
}

export function postSignUp({ url }, email) {
  const request = { method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify({ email }) }
  return fetch(`${url}/api/newsletter/subscribe`, request)
}

/** Runs one statement on a running server's database, and returns its first row. */
export function queryRow({ dataDir }, sql, ...values) {
  const database = new Database(join(dataDir, 'cipher.db'))
  try {
    return database.prepare(sql).get(...values)
  } finally {
    database.close()
  }
}

export function subscriberOf(server, email) {
  const row = queryRow(server, 'select status, lists, source, token from subscribers where email = ?', email)
  return row && { ...row, lists: fromMask(row.lists) }
}
