import type { ServiceSlug } from '../services.ts'
import { applicationSecurity } from './application-security.ts'
import { cloudSecurity } from './cloud-security.ts'
import { devSecOps } from './devsecops.ts'
import { offensiveSecurity } from './offensive-security.ts'
import { securityAdvisory } from './security-advisory.ts'
import type { ServiceDetail } from './service-detail.ts'

export const serviceDetails: Record<ServiceSlug, ServiceDetail> = {
  'application-security': applicationSecurity,
  devsecops: devSecOps,
  'offensive-security': offensiveSecurity,
  'cloud-security': cloudSecurity,
  'security-advisory': securityAdvisory,
}
