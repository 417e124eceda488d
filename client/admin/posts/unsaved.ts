import type { PostFields } from '../../shared/admin/posts.ts'
import { session } from '../kit/session.ts'
import { withStorage } from '../kit/storage.ts'

/** What an admin has typed. It is kept in the browser, under the post's id or a new post's name, until it is saved. */
export interface Work {
  fields: PostFields
  /** The revision that it started from. A new post has 0. */
  revision: number
  /** What the file that it came from had to be warned of. */
  warnings?: string[]
}

// Stands in where the browser refuses storage, and then leaving the page asks first.
const unstored = new Map<string, Work>()
addEventListener('beforeunload', (event) => unstored.size > 0 && event.preventDefault())

function keyOf(name: string): string {
  return `cipher:unsaved-post:${session.get().admin?.id}:${name}`
}

export function newName(): string {
  return `new-${Date.now().toString(36)}`
}

export function isNewName(name: string): boolean {
  return name.startsWith('new')
}

export function keepWork(name: string, work: Work): void {
  try {
    localStorage.setItem(keyOf(name), JSON.stringify(work))
    unstored.delete(keyOf(name))
  } catch {
    unstored.set(keyOf(name), work)
  }
}

export function recallWork(name: string): Work | null {
  return (
    unstored.get(keyOf(name)) ??
    withStorage('localStorage', (storage) => JSON.parse(storage.getItem(keyOf(name)) ?? 'null'))
  )
}

export function forgetWork(name: string): void {
  unstored.delete(keyOf(name))
  withStorage('localStorage', (storage) => storage.removeItem(keyOf(name)))
}

export function unsavedNames(): string[] {
  const keys = new Set([...(withStorage('localStorage', Object.keys) ?? []), ...unstored.keys()])
  return [...keys].flatMap((key) => (key.startsWith(keyOf('')) ? key.slice(keyOf('').length) : []))
}
