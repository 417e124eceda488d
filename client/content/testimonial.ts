export interface Testimonial {
  quote: string
  source: string
}

/** Put a real client's words here, with their permission. */
export const testimonial: Testimonial | null = null

/** No client said this. It shows the layout in a trial, and never at a public address. */
export const sampleTestimonial: Testimonial = {
  quote:
    'They showed us how three findings that we had rated low added up to a way in, and then stayed with our engineers until it was closed.',
  source: 'From a client',
}
