export interface Point {
  title: string
  text: string
}

export function points(textByTitle: Record<string, string>): Point[] {
  return Object.entries(textByTitle).map(([title, text]) => ({ title, text }))
}
