const farewells = [
  '(?:kind |best |warm )?regards|sincerely|(?:very )?respectfully\\W*$|cheers(?! \\w+ \\w)',
  '(?:(?:all the )?best(?: wishes)?|yours(?: \\w+)?|warmly|take care|v/r),',
  '(?:many )?thank(?:s| you)\\b(?! to)|stay (?:safe|secure|vigilant|alert)',
  'until (?:next|tomorrow|monday)|see you|happy (?:holidays|new year|friday|weekend|hunting)|enjoy (?:the|your) ',
  'have an? (?:good|great|safe|\\w+ (?:day|week|weekend)\\b)',
]
const endings = [
  "that(?:['’]s| is) (?:all|it|a wrap)|th(?:at|is) (?:concludes|wraps)",
  '\\W*end(?: of (?:the )?(?:brief|report)|s?\\W*$)|(?:the )?next (?:brief|issue|edition)',
  "we(?: are| will be|['’]re|['’]ll be) (?:off|back|away|closed)",
]
const invitations = [
  'for (?:more|further) (?:information|details),? (?:please )?(?:contact|e-?mail|call|write to) (?:us|our|\\S+@)',
  '(?:any|for|got|have|if you have|send)(?: any| us)? (?:questions|feedback)',
  '(?:questions|feedback)(?:[?,:]| or | and | to (?!the \\w+ \\w)| about this| is welcome)',
  '(?:as always, )?(?:please )?(?:(?:do not|don.t) hesitate to |feel free to )?' +
    '(?:reply to|contact us|get in touch|reach out(?! to (?:your|the vendor|affected))|let us know)',
  'if you (?:need|would like|want) .{1,60}\\b(?:contact|e-?mail|call|reply)\\b',
]
const credits = [
  '(?:duty )?(?:analyst|author|editor): (?:\\S+ ?){1,3}$|(?:prepared|compiled|written|produced|curated|edited) by',
  '[—–-]* ?(?!(?:alert|notify|tell|brief|warn|inform|contact) )(?:the |your )?(?:[\\w-]+ ){1,4}(?:team|desk)$',
]
const smallPrint = [
  "you(?: are|['’]re) receiving|you received this|to unsubscribe|©|copyright(?! [a-z]+ [a-z]+ [a-z]+ [a-z])|disclaimer",
  'this (?:daily |weekly )?(?:brief(?:ing)?|newsletter|bulletin|digest|document|message|e-?mail) (?:is|was|has|may|contains)',
  'this report is (?:based|provided|compiled|intended|for)',
]
const signOff = new RegExp(`^(?:${[farewells, endings, invitations, credits, smallPrint].flat().join('|')})`, 'i')

/** Whether a line opens as the closing words of a briefing do. */
export function isSignOff(text: string): boolean {
  return signOff.test(text)
}
