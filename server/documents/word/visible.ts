import { contentsLeftOut } from '../contents.ts'
import type { Scope } from './scope.ts'
import { child, descendants, isOn, settingOf, type XmlElement } from './xml.ts'

const wrappers = new Set(['w:ins', 'w:moveTo', 'w:customXml', 'w:smartTag', 'w:dir', 'w:bdo'])
const special = new Set(['w:del', 'w:moveFrom', 'w:sdt', 'mc:AlternateContent'])

/** An element's children as the reader has them: changes accepted, and wrappers opened. */
export function visibleChildren(parent: XmlElement | undefined, scope: Scope): XmlElement[] {
  const children = parent?.children ?? []
  if (!children.some(({ name }) => wrappers.has(name) || special.has(name))) return children
  return children.flatMap((element) => {
    if (element.name === 'w:del' || element.name === 'w:moveFrom') return []
    if (element.name === 'w:sdt') return controlContent(element, scope)
    if (element.name === 'mc:AlternateContent') return visibleChildren(bestAlternative(element), scope)
    return wrappers.has(element.name) ? visibleChildren(element, scope) : [element]
  })
}

function controlContent(control: XmlElement, scope: Scope): XmlElement[] {
  const settings = child(control, 'w:sdtPr')
  const content = child(control, 'w:sdtContent')
  if (settingOf(child(settings, 'w:docPartObj'), 'w:docPartGallery') === 'Table of Contents') {
    scope.warnings.add(contentsLeftOut)
    return []
  }
  if (!isOn(child(settings, 'w:showingPlcHdr'))) return visibleChildren(content, scope)
  scope.leftOut.add('placeholder')
  // An empty cell keeps the others in their columns.
  return content?.children.filter(({ name }) => name === 'w:tc').map((cell) => ({ ...cell, children: [] })) ?? []
}

/** Word stores shapes and emoji twice, for new and old readers. Only the old form of an emoji is text. */
function bestAlternative(alternatives: XmlElement): XmlElement | undefined {
  const choice = child(alternatives, 'mc:Choice')
  const isShape = choice && descendants(choice, 'w:drawing').length > 0
  return isShape ? choice : (child(alternatives, 'mc:Fallback') ?? choice)
}
