import { posix } from 'node:path'
import { limits } from '../../../client/shared/limits.ts'
import { refusal } from '../refusals.ts'
import type { Archive } from './archive.ts'
import { parseXml, type XmlElement } from './xml.ts'

export interface Relationship {
  /** The last word of its type, such as "header". */
  kind: string
  /** A path in the archive, or else an address outside it. */
  target: string
  isExternal: boolean
}

/** One XML file of a .docx, with the things that it refers to. */
export interface Part {
  root: XmlElement
  relationships: Map<string, Relationship>
}

export async function mainPart(archive: Archive): Promise<Part> {
  const path = targetOf(await relationshipsOf(archive, ''), 'officeDocument') ?? 'word/document.xml'
  if (path.startsWith('xl/')) throw refusal('spreadsheet')
  if (path.startsWith('ppt/')) throw refusal('presentation')
  if (archive.sizeOf('content.xml') && !archive.sizeOf(path)) throw refusal('openDocument')
  if (!archive.sizeOf('[Content_Types].xml') && !archive.sizeOf(path)) throw refusal('archive')
  return readPart(archive, path)
}

export async function relatedPart(archive: Archive, { relationships }: Part, kind: string): Promise<Part | undefined> {
  const path = targetOf(relationships, kind) ?? `word/${kind}.xml`
  // Without its styles, text that they hide would show.
  const isNeeded = kind === 'styles' && targetOf(relationships, kind) !== undefined
  return archive.sizeOf(path) || isNeeded ? readPart(archive, path) : undefined
}

export async function readPart(archive: Archive, path: string): Promise<Part> {
  const [root, relationships] = await Promise.all([readXml(archive, path), relationshipsOf(archive, path)])
  if (!root) throw refusal('damaged')
  return { root, relationships }
}

export async function readXml(archive: Archive, path: string): Promise<XmlElement | undefined> {
  if ((archive.sizeOf(path) ?? 0) > limits.wordXmlBytes) throw refusal('tooMuchXml')
  const content = await archive.read(path)
  return content ? parseXml(content) : undefined
}

function targetOf(relationships: Map<string, Relationship>, kind: string): string | undefined {
  return [...relationships.values()].find((relationship) => relationship.kind === kind)?.target
}

async function relationshipsOf(archive: Archive, path: string): Promise<Map<string, Relationship>> {
  const folder = posix.dirname(path)
  const root = await readXml(archive, posix.join(folder, '_rels', `${posix.basename(path)}.rels`))
  return new Map(
    root?.children.map(({ attributes: { Id = '', Type = '', Target = '', TargetMode } }) => {
      const kind = posix.basename(Type)
      const isExternal = TargetMode === 'External' || kind === 'hyperlink'
      return [Id, { kind, isExternal, target: isExternal ? Target : posix.resolve('/', folder, Target).slice(1) }]
    }),
  )
}
