/** All that the public site keeps in the browser. The cookie policy lists these keys. */
export const storageKeys = {
  popupShown: 'cipher:popup-shown',
  subscriber: 'cipher:subscriber',
  contactSent: 'cipher:contact-sent',
} as const

type StorageKey = (typeof storageKeys)[keyof typeof storageKeys]

// Stands in for the length of a visit where the browser refuses storage.
const unsaved = new Map<StorageKey, string>()

export function recall(key: StorageKey): string | null {
  try {
    return unsaved.get(key) ?? localStorage.getItem(key)
  } catch {
    return null
  }
}

export function remember(key: StorageKey, value: string = 'yes'): void {
  try {
    localStorage.setItem(key, value)
  } catch {
    unsaved.set(key, value)
  }
}
