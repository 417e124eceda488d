export const company = {
  /** Every page and mail takes the firm's name from here. */
  name: 'Cipher',
  tagline: 'Prevent, Detect, Respond.',
  blurb:
    'A boutique cybersecurity consultancy for enterprises. We test what you build, harden how you ship it, and help you decide what to fix first.',
  founded: '2024',
  employees: { min: 10, max: 50 },
  serviceAreas: ['United States', 'Canada', 'United Kingdom', 'Australia', 'Europe'],
  rating: { value: 4.9, reviews: 127 },
  offersValidThrough: '2025-12-31',
  shareImage: '/images/share.png',
  keywords: [
    'cybersecurity consulting',
    'application security',
    'SAST',
    'DAST',
    'SCA',
    'secure code review',
    'DevSecOps',
    'penetration testing',
    'red teaming',
    'purple teaming',
    'cloud security',
    'security advisory',
    'compliance',
    'incident response',
    'threat intelligence',
    'vulnerability management',
    'security training',
  ],
}

export const newsletterPitch = {
  title: 'Know what changed before your first meeting',
  text: 'Join 1,000+ security professionals who get our weekly newsletter and daily threat briefing: what is being exploited, who it affects and what to do about it.',
  short: 'The weekly security newsletter and the daily threat briefing, read by 1,000+ security professionals.',
}
