import { child, childrenNamed, isOn, settingOf, type XmlElement } from './xml.ts'

/** A Word field: an instruction that nobody sees, and then a result that they do. */
export interface Field {
  instruction: string
  isInResult: boolean
  /** What a drop-down list or a check box of the old kind shows, which Word does not store as a result. */
  choice?: string
}

export function choiceIn(form: XmlElement | undefined): string | undefined {
  const box = child(form, 'w:checkBox')
  if (box) return isOn(child(box, 'w:checked') ?? child(box, 'w:default')) ? '☒' : '☐'
  const list = child(form, 'w:ddList')
  const chosen = Number(settingOf(list, 'w:result') ?? settingOf(list, 'w:default') ?? 0)
  return childrenNamed(list, 'w:listEntry')[chosen]?.attributes['w:val']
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
