import type { PostSource } from '../../shared/post.ts'
import { devSecOps } from './devsecops.ts'
import { engagementFramework } from './engagement-framework.ts'
import { ideaToLaunch } from './idea-to-launch.ts'
import { proactiveSecurity } from './proactive-security.ts'
import { threatIntelligence } from './threat-intelligence.ts'
import { vulnerabilityManagement } from './vulnerability-management.ts'

/**
 * Each is copied into a site's database once, so editing one here changes only sites that do not have it yet.
 * A new one takes the next id: those up to 1000 are kept free for them.
 */
export const builtInPosts: PostSource[] = [
  ideaToLaunch,
  threatIntelligence,
  proactiveSecurity,
  vulnerabilityManagement,
  engagementFramework,
  devSecOps,
]
