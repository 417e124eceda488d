/** Null if the browser refuses storage, which it may do as soon as it is named. */
export function withStorage<Result>(
  kind: 'localStorage' | 'sessionStorage',
  use: (storage: Storage) => Result,
): Result | null {
  try {
    return use(window[kind])
  } catch {
    return null
  }
}
