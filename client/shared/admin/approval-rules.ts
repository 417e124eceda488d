export const approvalsPath = '/admin/approvals'

/** The page of a campaign's latest request, so a link in an older notice never shows an older version. */
export function approvalPath(campaignId: number): string {
  return `${approvalsPath}?open=${campaignId}`
}

export const longestRejection = 1000
