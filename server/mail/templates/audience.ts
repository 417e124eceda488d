/** Only mail to subscribers carries a token. A test is marked as one, and a preview is never sent. */
export type Audience = 'subscribers' | 'test' | 'preview'
