import { v5 as uuidOf } from 'uuid'
import { company } from '../../../client/content/company.ts'
import type { Tlp } from '../../../client/shared/briefing.ts'
import { type IndicatorType, refang } from '../../../client/shared/indicators.ts'
import type { Report } from './files.ts'
import type { Issued } from './history.ts'

interface StixObject {
  type: string
  id: string
  [property: string]: unknown
}

/** Every id is made from this. Changing it would give readers each object a second time. */
const namespace = '7c0e5b1a-3f6d-4b52-9a47-d1e8c2f60b39'

const patternPaths: Record<Exclude<IndicatorType, 'cve'>, string> = {
  ipv4: 'ipv4-addr:value',
  ipv6: 'ipv6-addr:value',
  domain: 'domain-name:value',
  url: 'url:value',
  email: 'email-addr:value',
  md5: 'file:hashes.MD5',
  sha1: "file:hashes.'SHA-1'",
  sha256: "file:hashes.'SHA-256'",
}

/** STIX 2.1 has TLP 1.0 built in, where CLEAR is WHITE. Importers refuse these objects if anything in them differs. */
const builtInMarking = (colour: string, uuid: string): StixObject => ({
  type: 'marking-definition',
  spec_version: '2.1',
  id: `marking-definition--${uuid}`,
  created: '2017-01-20T00:00:00.000Z',
  definition_type: 'tlp',
  name: `TLP:${colour.toUpperCase()}`,
  definition: { tlp: colour },
})

const markings: Record<Tlp, StixObject> = {
  CLEAR: builtInMarking('white', '613f2e26-407d-48c7-9eca-b8e91df99dc9'),
  GREEN: builtInMarking('green', '34098fce-860f-48ae-8e50-ebd3cc5e41da'),
  AMBER: builtInMarking('amber', 'f88d31f6-486f-44da-b317-01333bde0b82'),
  // Only TLP 2.0 has this level.
  'AMBER+STRICT': {
    type: 'marking-definition',
    spec_version: '2.1',
    id: 'marking-definition--939a9414-2ddd-4d32-a0cd-375ea402b003',
    created: '2022-10-01T00:00:00.000Z',
    name: 'TLP:AMBER+STRICT',
    extensions: {
      'extension-definition--60a3c5c5-0d10-413e-aab3-9e08dde9e88d': {
        extension_type: 'property-extension',
        tlp_2_0: 'amber+strict',
      },
    },
  },
  RED: builtInMarking('red', '5e57c739-391a-4eb3-b6be-7d15ca92d5ed'),
}

/** The same object in every bundle, so its times are fixed. */
const author: StixObject = {
  ...stixObject('identity', [company.name], { created: Date.UTC(2026, 0), modified: Date.UTC(2026, 0) }),
  name: company.name,
  identity_class: 'organization',
}

export function stixBundle({ title, date, tlp, url, history }: Report): StixObject & { objects: StixObject[] } {
  const marking = tlp && markings[tlp]
  const credit = { created_by_ref: author.id, ...(marking && { object_marking_refs: [marking.id] }) }
  const objects = history.issued.map((issued): StixObject => ({ ...objectOf(history.seed, issued), ...credit }))
  const current = objects.filter(({ revoked }) => !revoked)
  const report: StixObject = {
    ...stixObject('report', [history.seed], history),
    ...credit,
    name: title,
    report_types: ['threat-report'],
    published: `${date}T00:00:00.000Z`,
    // The list may not be empty.
    object_refs: (current.length > 0 ? current : [author]).map(({ id }) => id),
    ...(url && { external_references: [{ source_name: company.name, url }] }),
  }
  return {
    type: 'bundle',
    id: idOf('bundle', [history.seed, history.revision]),
    objects: [author, ...(marking ? [marking] : []), report, ...objects],
  }
}

export function stixPattern(type: keyof typeof patternPaths, value: string): string {
  return `[${patternPaths[type]} = '${value.replace(/['\\]/g, '\\$&')}']`
}

function objectOf(seed: string, issued: Issued): StixObject {
  const { type, context, returns, created, revoked } = issued
  const value = refang(issued.value)
  const common = {
    ...stixObject(type === 'cve' ? 'vulnerability' : 'indicator', [seed, value, returns], issued),
    name: value,
    ...(context && { description: context }),
    ...(revoked && { revoked }),
  }
  if (type === 'cve') return { ...common, external_references: [{ source_name: 'cve', external_id: value }] }
  return {
    ...common,
    indicator_types: ['malicious-activity'],
    pattern: stixPattern(type, value),
    pattern_type: 'stix',
    valid_from: new Date(created).toISOString(),
  }
}

function stixObject(type: string, name: unknown[], times: Pick<Issued, 'created' | 'modified'>): StixObject {
  const [created, modified] = [times.created, times.modified].map((time) => new Date(time).toISOString())
  return { type, spec_version: '2.1', id: idOf(type, name), created, modified }
}

function idOf(type: string, name: unknown[]): string {
  return `${type}--${uuidOf(JSON.stringify([type, ...name]), namespace)}`
}
