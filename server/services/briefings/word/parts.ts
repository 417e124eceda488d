import { posix } from 'node:path'
import type { Archive } from './archive.ts'
import { refusal } from './refusals.ts'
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

export function mainPart(archive: Archive): Part {
  const path = targetOf(relationshipsOf(archive, ''), 'officeDocument') ?? 'word/document.xml'
  if (path.startsWith('xl/')) throw refusal('spreadsheet')
  if (path.startsWith('ppt/')) throw refusal('presentation')
  if (archive.has('content.xml') && !archive.has(path)) throw refusal('openDocument')
  if (!archive.has('[Content_Types].xml') && !archive.has(path)) throw refusal('archive')
  return readPart(archive, path)
}

export function relatedPart(archive: Archive, { relationships }: Part, kind: string): Part | undefined {
  const usualPath = `word/${kind}.xml`
  const path = targetOf(relationships, kind) ?? usualPath
  // Without its styles, text that they hide would show.
  const isNeeded = kind === 'styles' && targetOf(relationships, kind) !== undefined
  return archive.has(path) || isNeeded ? readPart(archive, path) : undefined
}

export function readPart(archive: Archive, path: string): Part {
  const content = archive.read(path)
  if (!content) throw refusal('damaged')
  return { root: parseXml(content), relationships: relationshipsOf(archive, path) }
}

function targetOf(relationships: Map<string, Relationship>, kind: string): string | undefined {
  return [...relationships.values()].find((relationship) => relationship.kind === kind)?.target
}

function relationshipsOf(archive: Archive, path: string): Map<string, Relationship> {
  const folder = posix.dirname(path)
  const content = archive.read(posix.join(folder, '_rels', `${posix.basename(path)}.rels`))
  return new Map(
    (content ? parseXml(content).children : []).map(
      ({ attributes: { Id = '', Type = '', Target = '', TargetMode } }) => {
        const kind = posix.basename(Type)
        const isExternal = TargetMode === 'External' || kind === 'hyperlink'
        return [Id, { kind, isExternal, target: isExternal ? Target : posix.resolve('/', folder, Target).slice(1) }]
      },
    ),
  )
}
