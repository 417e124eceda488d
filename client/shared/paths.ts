/** The paths that mail links to. Mail already sent holds them, so they never change. */
export const mailPaths = {
  click: (token: string, link: number): string => `/c/${token}/${link}`,
  open: (token: string): string => `/o/${token}`,
  confirm: (token: string): string => `/newsletter/confirm/${token}`,
  manage: (token: string): string => `/subscription-management/${token}`,
  manageByAddress: '/subscription-management',
  picture: (name: string): string => `/pictures/${name}`,
  privacy: (token: string): string => `/your-data/${token}`,
  unsubscribe: (token: string): string => `/unsubscribe/${token}`,
  view: (token: string): string => `/view/${token}`,
}
