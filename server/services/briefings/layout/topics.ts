import { isTechnicalTopic } from './vocabulary.ts'

const topicWord =
  /^(?:and|ransomware|malware|phishing|scams?|fraud|(?:cyber)?crime|data|breach(?:es)?|leaks?|incidents?|privacy|policy|regulat(?:ion|ory)|legal|compliance|government|law|enforcement|espionage|nation|state|apts?|threats?|actors?|hacktivism|geopolitics|industry|business|research|cloud|saas|mobile|identity|ai|ot|ics|iot|supply|chain|critical|infrastructure|health(?:care)?|financ(?:e|ial)|energy|education|retail|sector|security|tools|patches|vuln(?:s|erabilities)?|recommend(?:ed|ations)|actions|global|north|latin|americas?|europe|asia|pacific|middle|east|africa|emea|apac)$/

/** Whether words name a kind of news, as a category does, and not a firm or an event. */
export function isTopic(name: string): boolean {
  const words = name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []
  return isTechnicalTopic(name) || (words.length > 0 && words.every((word) => topicWord.test(word)))
}
