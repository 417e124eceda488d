// How mail servers word a refusal. Each is matched against text whose white space is single spaces.

export function anyOf(...patterns: string[]): RegExp {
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

/** The server had accepted the recipient. Some filters then say "unknown user" to be rid of the sender. */
export const refusedAfterBody = anyOf('(after|reply to) end of data', 'failed after I sent the message')

/** Yahoo only looks for the account once it has the message. */
export const noSuchYahooAccount = /doesn't have an? .{0,30}account/i

/** Some servers give nothing but a link to the list, so this is also matched against links and host names. */
export const blocklistName = anyOf(
  'spamhaus|spamcop|barracudacentral|sorbs\\.net|abusix|uceprotect|surbl|uribl|mailspike|spamrats|senderscore',
  'dnsbl|\\brbl\\b|csi\\.cloudmark|ipcheck\\.proofpoint|invaluement',
)

export const sendingQuotaSpent = anyOf(
  '(daily|hourly|monthly|24.hour|sending|submission|outbound|relay) ?(\\w+ ){0,3}(quota|limit|allowance)',
  'credits? (exceeded|exhausted|limit)|(out of|no more|not enough|insufficient) credits?|limit for sending',
  '(messages|mails|recipients) (per|a) (day|hour|month)',
)

export const senderAtFault = anyOf(
  'sender( address| domain)?( is| was)? (rejected|denied|refused|unknown|invalid|verif|not |does not)',
  '(domain of|invalid|unknown|unverified|bad|verify) sender',
  'your (domain|host|ip|server)( name| address)? (is|was|has|does)|too many (invalid|unknown|bad)',
  '\\b(spf|dkim|dmarc) (record|key|signature)|invalid dns|(invalid|bad) (helo|ehlo)',
  '(client host|helo command) rejected|reverse (dns|hostname|lookup)|\\bptr\\b',
  "sender's (address|domain|e-?mail)|\\b(from|reply-to|return-path)\\W{0,2} (header|address|domain)|sending domain",
  '(black|block|deny) ?-?list|banned|reputation|\\bip( address)?\\b.{0,40} (blocked|listed|rejected|refused)',
  // Yahoo, iCloud and T-Online say only this of a sender that they distrust.
  '\\[(tss?|cs|hm)\\d\\d\\]|unexpected volume|user complaints|\\bip=\\S+ - a problem occurred',
  // A relay on the way that refuses its login says "invalid user" too, and would say it of the whole list.
  'password|credentials|authentication (fail|unsuccessful|(is )?required)|unauthenticated',
)

/** About the sender or the mail, unless the server also says that there is no such address. */
export const mailUnwelcome = anyOf(
  'spam|unsolicited|bulk mail|virus|malware|phish|(is|are) listed|not listed as|blocked|\\b(spf|dkim|dmarc)\\b',
  'message content|content (reject|filter)|too (large|big)|message size|rfc ?5322 compliant',
)

/** The address exists, since its owner or their admin has rules for it. */
export const recipientsFilter = anyOf(
  "(user|recipient|mailbox|personal|inbox)('?s)? (mail |spam )?(filter|rule|preference|settings|(black|block) ?list)",
  '(blocked|refused|rejected|filtered) by (the )?(user|recipient)\\b|(user|recipient) (has )?(blocked|refuses)',
  '\\bsieve\\b|\\bfiltered\\b|blocked - user entry|restricted to|delivery restriction',
)

/** Worded much like a sender's quota, but the mailbox's own. */
export const receivingLimit = /receiv(e|ing) (rate |quota |limit)/i

/** The look-up failed, which is not the answer that there is no such domain. */
export const nameServerFault = anyOf(
  'servfail|server failure|not found, try again|(malformed|unexpected|bad) .{0,20}(name server|dns) (reply|response)',
  '(name ?server|dns|look-?up|resolver).{0,30}(time.{0,2}out|temporar|unreachable|not respond|did not complete)',
  'temporary .{0,20}(dns|look-?up|name resolution)',
  'responded with code (refused|formerr|notimp)|name server.{0,80}non-recoverable|dnssec',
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
  'policy|filter|relay(ing)? (access )?(denied|not)',
  'access denied|not (allowed|permitted|authori[sz]ed)|prohibited|will not accept',
  'too (many|long|quickly)|size limit|at a rate|rate limit|timed? ?out|expired|loop',
)

/** Said of dead addresses and of blocked senders alike, so it counts only when nothing else does. */
export const vaguelyNoSuchAddress = anyOf(
  '(mailbox|account) (is )?(un|not )available',
  '(address|recipient) rejected\\W*($|\\()',
  // All that is left of "550 <address> unknown" once the address is taken out.
  '^5[\\d\\W]+(unknown|not found|does not exist)\\W*($|\\()',
)
