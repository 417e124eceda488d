// In order, because each also claims to be those after it.
const browsers = { Edge: /Edg/, Opera: /OPR/, Firefox: /Firefox|FxiOS/, Chrome: /Chrome|CriOS/, Safari: /Safari/ }
const systems = { iOS: /iPhone|iPad/, Android: /Android/, Windows: /Windows/, macOS: /Mac OS/, Linux: /Linux/ }

/** "Firefox on Windows". Anything that is no browser goes by its own words. */
export function browserName(userAgent: string): string {
  const found = [browsers, systems].flatMap(
    (names) => Object.entries(names).find(([, pattern]) => pattern.test(userAgent))?.[0] ?? [],
  )
  return found.join(' on ') || userAgent || 'Unknown browser'
}
