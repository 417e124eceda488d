import { testimonial } from '../../../client/content/testimonial.ts'
import { type Config, isPublicUrl } from '../../config.ts'
import { ok, type Verdict, warning } from './finding.ts'

const checklist = 'docs/office/launch.md lists the claims that the owner must confirm.'

export function checkClaims({ baseUrl }: Config): Verdict[] {
  if (testimonial) return [ok(`The testimonial is the owner's. ${checklist}`)]
  if (!isPublicUrl(baseUrl)) return [ok(`The testimonial is a sample, which a public site leaves out. ${checklist}`)]
  return [
    warning(
      'The contact page has no testimonial, since the sample is not a real one.',
      `Put a client's words in client/content/testimonial.ts. ${checklist}`,
    ),
  ]
}
