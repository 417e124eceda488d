export const listNames = [
  'general',
  'application_security',
  'devsecops',
  'offensive_security',
  'cloud_security',
  'advisory_services',
] as const

export type ListName = (typeof listNames)[number]
export type Preferences = Record<ListName, boolean>

export const listDetails: Record<ListName, { title: string; description: string }> = {
  general: {
    title: 'General',
    description: 'The weekly security newsletter and the daily threat briefing.',
  },
  application_security: {
    title: 'Application Security',
    description: 'Secure design, code review, and getting real results from SAST, DAST and SCA.',
  },
  devsecops: {
    title: 'DevSecOps',
    description: 'Pipeline hardening, supply-chain controls and policy as code.',
  },
  offensive_security: {
    title: 'Offensive Security',
    description: 'Attack paths and lessons from penetration tests and red team work.',
  },
  cloud_security: {
    title: 'Cloud Security',
    description: 'Identity, configuration and detection in cloud platforms.',
  },
  advisory_services: {
    title: 'Advisory Services',
    description: 'Governance, risk and compliance for people who answer to a board.',
  },
}

/** How a reader is told of any private list, since its name can identify a client. */
export const privateDetails = {
  title: 'Private briefings',
  description: 'Sent only to people whom our team has added.',
}

export function isListName(name: string): name is ListName {
  return listNames.some((list) => list === name)
}

export function toPreferences(lists: readonly ListName[]): Preferences {
  return Object.fromEntries(listNames.map((name) => [name, lists.includes(name)])) as Preferences
}

export function chosenLists(preferences: Partial<Preferences>): ListName[] {
  return listNames.filter((name) => preferences[name])
}

export function unknownListMessage(name: string): string {
  return `There is no list called ${JSON.stringify(name)}. The lists are ${listNames.join(', ')}.`
}

export function listTitles(lists: string[], known: { name: string; title: string }[] = []): string {
  const privateTitle = (list: string): string => known.find(({ name }) => name === list)?.title ?? list
  return lists.map((list) => (isListName(list) ? listDetails[list].title : privateTitle(list))).join(', ')
}
