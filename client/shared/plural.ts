/** "1 recipient", "1,200 recipients". */
export function plural(count: number, singular: string, many: string = `${singular}s`): string {
  return `${count.toLocaleString('en-US')} ${count === 1 ? singular : many}`
}
