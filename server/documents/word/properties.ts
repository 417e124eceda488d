import type { Archive } from './archive.ts'
import { readXml } from './parts.ts'
import type { XmlElement } from './xml.ts'

const describing = /^(cp:(keywords|category|contentStatus)|dc:subject)$/

/** The labels among a file's properties: its sensitivity label, the firm's own properties, its tags and its status. */
export async function readPropertyLabels(archive: Archive): Promise<string[]> {
  const [core, custom] = await Promise.all(['core', 'custom'].map((name) => readXml(archive, `docProps/${name}.xml`)))
  const textOf = ({ text, children }: XmlElement): string => text + children.map(textOf).join('')
  const properties = new Map(custom?.children.map((property) => [property.attributes.name ?? '', textOf(property)]))
  // A sensitivity label that was taken off stays in the file, switched off.
  const isOff = (name: string): boolean => /^false$/i.test(properties.get(name.replace(/[^_]+$/, 'Enabled')) ?? '')
  return [
    ...(core?.children ?? []).filter(({ name }) => describing.test(name)).map(textOf),
    ...[...properties]
      .filter(([name]) => !isOff(name))
      .map(([name, value]) => `${name.replace(/^.*(?=TLP)/i, '')}: ${value}`),
  ]
}
