/** "1,200", whatever the machine's or the browser's locale. */
export function formatCount(count: number): string {
  return count.toLocaleString('en-US')
}
