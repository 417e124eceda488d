import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify'
import type { Context } from '../context.ts'
import { CipherError, causeOf, type ErrorCode, isLockedOut } from '../errors.ts'
import type { App } from './routes.ts'
import { personalPageHeaders } from './security-headers.ts'

declare module 'fastify' {
  interface FastifyInstance {
    /** The site fills this in, since only it knows how its pages are built. */
    refusalPage: { render?(status: number, reason: string): Promise<string> }
  }
  interface FastifyContextConfig {
    /** The route is under /api, but people open it in a browser. */
    isLink?: true
  }
}

const statusFor: Record<ErrorCode, number> = {
  invalid_input: 400,
  unauthorised: 401,
  forbidden: 403,
  not_found: 404,
  conflict: 409,
  held: 409,
  expired: 410,
  too_large: 413,
  bad_file: 422,
  locked: 423,
  rate_limited: 429,
  bad_setting: 500,
  failed: 500,
}

type FailureAnswer = (error: FastifyError, request: FastifyRequest, reply: FastifyReply) => FastifyReply

/** Every failed call is `{ success: false, error, code }`, where `error` is written for a person. */
export function failureAnswer({ logger }: Context): FailureAnswer {
  return (error, request, reply) => {
    const answer = (status: number, code: ErrorCode, message: string, details: object = {}): FastifyReply => {
      reply.status(status).header('cache-control', 'no-store')
      if (isFollowedLink(request)) return sendRefusalPage(reply, message)
      return reply.type('application/json').send(JSON.stringify({ success: false, error: message, code, ...details }))
    }

    if (error instanceof CipherError) {
      const { retryAfterSeconds, ...details } = error.details
      if (retryAfterSeconds) reply.header('retry-after', retryAfterSeconds)
      return answer(statusFor[error.code], error.code, error.message, details)
    }
    const status = error.statusCode ?? 500
    if (status < 500) return answer(status, codeFor(status), describeBadRequest(error, request))

    // The route's pattern, because the URL itself may hold a token or an address.
    const call = `${request.method} ${request.routeOptions.url ?? 'unrouted'}`
    if (isLockedOut(error)) {
      logger.error(`${call} failed: ${causeOf(error)}.`)
      reply.header('retry-after', 5)
      return answer(503, 'failed', 'Our database is busy. Please try again in a moment.')
    }
    logger.error(`${call} failed: ${error.stack ?? causeOf(error)}`)
    return answer(500, 'failed', 'Something went wrong on our side. Please try again.')
  }
}

export function answerFailures(app: App, context: Context): void {
  app.decorate('refusalPage', {})
  app.setErrorHandler(failureAnswer(context))
  // Without this, the page route would answer an unknown call with HTML.
  const noSuchCall = (): never => {
    throw new CipherError('not_found', 'There is no such call.')
  }
  app.all('/api/*', noSuchCall)
  app.setNotFoundHandler(noSuchCall)
}

/** A person has opened this in a browser, and so is shown a page. */
function isFollowedLink({ method, url, headers, routeOptions }: FastifyRequest): boolean {
  const isPage = !url.startsWith('/api/') || routeOptions.config?.isLink === true
  return method === 'GET' && isPage && (headers.accept ?? '').includes('text/html')
}

/** Falls back on the bare sentence, since the failure may be in rendering itself. */
function sendRefusalPage(reply: FastifyReply, reason: string): FastifyReply {
  const page = reply.server.refusalPage.render?.(reply.statusCode, reason) ?? Promise.reject()
  // The link may hold a token.
  reply.headers(personalPageHeaders)
  void page.then(
    (html) => reply.type('text/html; charset=utf-8').send(html),
    () => reply.type('text/plain; charset=utf-8').send(reason),
  )
  return reply
}

function codeFor(status: number): ErrorCode {
  const codes: Record<number, ErrorCode> = { 403: 'forbidden', 404: 'not_found', 413: 'too_large', 429: 'rate_limited' }
  return codes[status] ?? 'invalid_input'
}

function describeBadRequest(error: FastifyError, request: FastifyRequest): string {
  const [problem] = error.validation ?? []
  if (problem) {
    const field = problem.instancePath.slice(1).replaceAll('/', '.') || error.validationContext
    return `${field}: ${problem.message}`
  }
  switch (error.code) {
    case 'FST_ERR_BAD_URL':
      return 'The address holds a broken percent-escape.'
    case 'FST_ERR_MAX_PARAM_LENGTH':
      return 'Part of the address is too long.'
    case 'FST_ERR_CTP_INVALID_JSON_BODY':
      return 'The body is not valid JSON.'
    case 'FST_ERR_CTP_INVALID_MEDIA_TYPE':
      return 'This call does not take a body of that content type.'
    case 'FST_ERR_CTP_BODY_TOO_LARGE':
      return `The body is over the limit of ${Math.round(request.routeOptions.bodyLimit / 1024)} KB.`
    default:
      return error.message
  }
}
