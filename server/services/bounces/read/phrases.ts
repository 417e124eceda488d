/** How mail servers put things. Each is matched against text whose white space is single spaces. */

function anyOf(...patterns: string[]): RegExp {
  return new RegExp(patterns.join('|'), 'i')
}

const mailbox =
  '(user|user ?name|mailbox|recipient( name)?|account|(?<!\\bip )address|addressee|alias|local.part|e-?mail)'

/** The server had not been told the recipient yet, so whatever it said is not about them. */
export const refusedBeforeRecipient = anyOf(
  '(after|reply to|did not like our|server for) (pipelined )?(mail from|helo|ehlo|initial connection)',
  '>>> (mail from|helo|ehlo)[^>]{0,300}>?( \\w+=\\S+){0,4} <<< 5',
  'but (sender|my name) was rejected',
)

export const senderAtFault = anyOf(
  'sender( address| domain)?( is| was)? (rejected|denied|refused|unknown|invalid|verif|not |does not)',
  '(domain of|invalid|unknown|unverified|bad|verify) sender',
  'your (domain|host|ip|server)( name| address)? (is|was|has|does)|too many (invalid|unknown|bad)',
  '\\b(spf|dkim|dmarc) (record|key|signature)|invalid dns|(invalid|bad) (helo|ehlo)',
  '(client host|helo command) rejected|reverse (dns|hostname|lookup)|\\bptr\\b',
  "sender's (address|domain|e-?mail)|\\b(from|reply-to|return-path)\\W{0,2} (header|address|domain)|sending domain",
  // A relay on the way that refuses its login says "invalid user" too, and would say it of the whole list.
  'password|credentials|authentication (fail|unsuccessful|(is )?required)|unauthenticated',
)

export const mailboxFull = anyOf(
  '(mail ?box|mail ?folder|inbox|disk|account)( is)? (full|over)',
  'quota|out of storage|insufficient (disk |system )?(space|storage)|exceeded storage|storage (limit|allocation)',
  'mailbox (size (limit )?exceeded|exceeds)',
  'postfach (ist )?voll|bo[iî]te.{0,20} pleine|buzón.{0,10} lleno|メールボックスが(一杯|いっぱい)',
)

export const noSuchAddress = anyOf(
  `(no such|unknown|unrecogni[sz]ed|invalid|illegal|non-?existent|bad|not a valid|not an active|no valid|can.?(no)?t find) (local |virtual |destination |final delivery )?${mailbox}(?! (error|content|format|in a ))(?!: header)`,
  `${mailbox}( is| was)? (unknown|invalid|not (found|known|exist|recogni[sz]ed|listed|registered|valid))`,
  `${mailbox}.{0,60} (does ?n.?t|does not|no longer|not) exists?`,
  `${mailbox}.{0,20} (was ?n.?t|could ?n.?t be|could not be|cannot be) found`,
  `${mailbox} (has moved|(has been|was) (deleted|removed)|(is )?no longer (valid|in use|on|accepts mail))`,
  '(not|n.t) (listed|found) in .{0,30}(directory|address book|recipient table)|not a (known|registered) (user|recipient)',
  'not in .{0,20}(valid recipients|route list)|no (mailbox|user|account) (here|found|by that name)|user_unknown',
  "no such person|not our customer|doesn't have an? .{0,30}account|unknown or illegal alias",
  'recip(ient)?notfound|nosuchuser|unroute?able (address|mail domain)',
  // Microsoft 365 says this, and only this, of an address that is not in its directory.
  '5\\.4\\.1 .{0,20}recipient address rejected: access denied',
  'ユーザー?が(見つかりません|存在しません)|宛先不明|destinataire inconnu|usuario desconocido|unbekannter empfänger',
  'utilisateur inconnu|(empfänger|benutzer) (ist )?unbekannt|utente sconosciuto|пользователь не найден',
  '(destinatário|usuário) desconhecido|onbekende (gebruiker|ontvanger)',
)

export const noSuchDomain = anyOf(
  '(host|domain)( name| is)? (unknown|not found|does not exist)|(unknown|no such) (host|domain)|host \\S+ not found',
  'domain.{0,60} (does ?n.?t exist|does not exist|(could ?n.?t|could not|cannot) be found)|non-?existent (host|domain)',
  "couldn't find (any host|a mail exchanger)|no mx ((or|nor) a\\b|records? found)|no smtp service|nxdomain|null ?mx",
  'domain.{0,40} (does not accept|accepts no) mail',
)

export const refusedForNow = anyOf(
  'disabled|suspended|inactive|deactivated|locked|frozen|discontinued|temporar',
  'spam|virus|(black|block|deny) ?list|(is|are) listed|\\brbl\\b|dnsbl|policy|reputation|banned|\\b(spf|dkim|dmarc)\\b|relay(ing)? (access )?(denied|not)',
  'access denied|not (allowed|permitted|authori[sz]ed)|prohibited|message content|content (reject|filter)|will not accept',
  'too (large|big|many|long|quickly)|size limit|at a rate|rate limit|timed? ?out|expired|loop',
)

/** Said of dead addresses and of blocked senders alike, so it counts only when nothing else does. */
export const vaguelyNoSuchAddress = anyOf(
  '(mailbox|account) (is )?(un|not )available',
  '(address|recipient) rejected\\W*($|\\()',
  // All that is left of "550 <address> unknown" once the address is taken out.
  '^5[\\d\\W]+(unknown|not found|does not exist)\\W*($|\\()',
)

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
