/** All that the public site keeps in the browser. The cookie policy lists these keys. */
export const storageKeys = {
  popupShown: 'cipher:popup-shown',
  subscriber: 'cipher:subscriber',
  contactSent: 'cipher:contact-sent',
  contactDraft: 'cipher:contact-draft',
} as const

type StorageKey = (typeof storageKeys)[keyof typeof storageKeys]

// Stands in for the length of a visit where the browser refuses storage.
const unsaved = new Map<StorageKey, string>()

/** A draft is personal, so it goes when its tab is closed. */
function storageFor(key: StorageKey): Storage {
  return key === storageKeys.contactDraft ? sessionStorage : localStorage
}

export function recall(key: StorageKey): string | null {
  try {
    return unsaved.get(key) ?? storageFor(key).getItem(key)
  } catch {
    return null
  }
}

export function remember(key: StorageKey, value: string = 'yes'): void {
  try {
    storageFor(key).setItem(key, value)
  } catch {
    unsaved.set(key, value)
  }
}
