import { archivePath } from '../shared/archive.ts'

export const archive = {
  path: archivePath,
  title: 'Threat Briefings',
  headline: 'What changed today, and what to do about it',
  word: 'THREAT',
  description:
    'The daily briefing that our analysts mail to subscribers: exploited flaws, active campaigns and the indicators to hunt for.',
}
