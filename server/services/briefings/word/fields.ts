/** A Word field: an instruction that nobody sees, and then a result that they do. */
export interface Field {
  instruction: string
  isInResult: boolean
}

export function kindOf({ instruction }: Field): string {
  return /\w+/.exec(instruction)?.[0].toUpperCase() ?? ''
}

/** Where a HYPERLINK field leads. A place in the same document is "#name". */
export function targetOf({ instruction }: Field): string {
  const words = [...instruction.matchAll(/["“]([^"”]*)["”]?|\S+/g)].map(([word, quoted]) => quoted ?? word).slice(1)
  const takesValue = (word: string | undefined): boolean => /^\\[lot*]$/i.test(word ?? '')
  const address = words.find((word, index) => !/^\\.$/.test(word) && !takesValue(words[index - 1])) ?? ''
  const place = words.find((_, index) => words[index - 1]?.toLowerCase() === '\\l')
  return withPlace(address, place)
}

export function withPlace(address: string, place: string | undefined): string {
  return place ? `${address.split('#')[0]}#${place}` : address
}
