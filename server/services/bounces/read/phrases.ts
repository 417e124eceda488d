import { anyOf } from '../../../mail/refusal-phrases.ts'

// How to tell a notice of failure from other mail. Each is matched against text whose white space is single spaces.

export const deliveryFailed = anyOf(
  "(could ?n.?t|could not|can ?not|can't|was ?n.?t|not|unable to|failed to|able to) (be )?(deliver|reach)",
  'undeliver|delivery.{0,40} fail|fail.{0,20} deliver|(permanent|fatal) (error|failure)|address(es|\\(es\\))? failed',
  'error.{0,40} deliver|delivery (error|problem)|rejected|returned to sender|mail failure',
  'unzustellbar|non remis|no se puede entregar|送信できません|配信できません|не доставлено',
)

/** Unlike "cannot be reached", no vacation notice says this. */
export const plainlyUndelivered = /not be delivered|undeliverable|unable to deliver|delivery (has )?failed/i

export const stillTrying = anyOf(
  'warning (message )?only|(is|just|only) a warning|not yet been delivered|has been delayed|is delayed|400 4\\.4\\.7 message delayed',
  "(do not|don't) (need|have) to re-?send|attempts will continue|will (be retried|retry|keep trying|continue (to try|trying))",
)

export const givenUp = /permanent (error|failure)|failed permanently|giv(en|ing) up|no (further|more) attempts/i

/** A gateway may put a tag such as "[EXTERNAL]" first. */
function subjectStarting(...patterns: string[]): RegExp {
  return anyOf(`^(\\[[^\\]]{1,20}\\])?\\W{0,10}(${patterns.join('|')})`)
}

export const failureSubject = subjectStarting(
  'undeliver|returned mail|failure notice|non.?delivery|mail system error|permanent delivery|error sending',
  '(mail |e-?mail |message )?(delivery (status|fail|error|problem|report|notification|has failed)|failure)',
  '(your )?(mail |e-?mail |message )?(could ?n.?t be|could not be|(was )?not delivered)|(unable|failed) to deliver',
  'unzustellbar|non remis|no se puede entregar|non recapitabile|onbestelbaar|não é possível entregar',
  'не удается доставить|配信不能|メールエラー',
)

/** What else a mail system sends: delay notices, receipts and its own housekeeping. */
export const noFailureSubject = subjectStarting(
  'warning: (message|could not send|delayed)|delayed mail|(mail |message )?delivery delayed',
  'delivery status notification \\((delay|success|relay|warning)',
  'report domain:|quota warning|message frozen',
)

/** What a person or their vacation notice puts before the subject that they answer. */
export const answerSubject = subjectStarting(
  '(re|aw|sv|fwd?|wg|tr|auto|read|gelesen) ?:',
  'auto(matic|mated)?[ -]?(reply|response)|out of (the )?office|automatische antwort|réponse automatique',
  'respuesta automática|resposta automática|risposta automatica|automatisch antwoord|abwesen',
)

export const mailSystemSender = /mailer.?daemon|post.?master|mail (delivery|administrator|system)|mdaemon|^<>$/i
