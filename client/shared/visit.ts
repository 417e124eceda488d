/** How a visit began, as the browser reports it. The server keeps only a lead's few parts of it. */
export interface Visit {
  /** Of the first page, with its query. */
  url?: string
  referrer?: string
}
