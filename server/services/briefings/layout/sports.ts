import type { SportsWarning } from '../../../../client/shared/briefing.ts'
import { excerptsOf } from '../../../documents/excerpts.ts'
import { matchesIn } from '../../../documents/matches.ts'

const teams =
  'Atlanta Hawks,Boston Celtics,Brooklyn Nets,Charlotte Hornets,Chicago Bulls,Cleveland Cavaliers,Dallas Mavericks,' +
  'Denver Nuggets,Detroit Pistons,Golden State Warriors,Houston Rockets,Indiana Pacers,Los Angeles Clippers,LA Clippers,' +
  'Los Angeles Lakers,Memphis Grizzlies,Miami Heat,Milwaukee Bucks,Minnesota Timberwolves,New Orleans Pelicans,' +
  'New York Knicks,Oklahoma City Thunder,Orlando Magic,Philadelphia 76ers,Phoenix Suns,Portland Trail Blazers,' +
  'Sacramento Kings,San Antonio Spurs,Toronto Raptors,Utah Jazz,Washington Wizards'
const nicknames = teams.split(',').map((team) => team.split(' ').at(-1))

const sureTerms =
  `${teams},NBA,WNBA,National Basketball Association,basketball,Lakers,Celtics,Knicks,76ers,Sixers,Timberwolves,` +
  'Trail Blazers,LeBron(?: James)?,Steph(?:en)? Curry,Kevin Durant,(?:Giannis )?Antetokounmpo,(?:Nikola )?Joki[cć],' +
  '(?:Luka )?Don[cč]i[cć],(?:Victor )?Wembanyama,Jayson Tatum,Joel Embiid,Gilgeous-Alexander,' +
  'triple-doubles?,double-doubles?,three-pointers?,3-pointers?,free throws?,buzzer-beaters?,point guard,power forward'
const gameTerms =
  'playoffs?,rebounds,assists,overtime,halftime,half-time,tip-off,(?<!slam[ -])dunks?,layups?,MVP,All-Star,head coach,season opener,' +
  'regular season,(?:Eastern|Western) Conference,(?:winning|losing) streak,\\d+ points,touchdowns?,quarterback,home runs?,' +
  'innings?,hat-trick,goalkeeper,goalie,power play,NFL,NHL,MLB,Super Bowl,Stanley Cup,World Series,Premier League,' +
  'scored(?= \\d+ points),Golden State,hockey,football,soccer,baseball'

function wholeWords(terms: string, flags: string): RegExp {
  return new RegExp(`(?<![\\p{L}\\p{N}_])(?:${terms.replaceAll(',', '|')})(?![\\p{L}\\p{N}_])`, flags)
}

const nickname = `(?:${nicknames.join('|')})`
const result =
  '(?:beat|defeat|edge|rout|top|stun|host|down|crush|face|outlast)(?:s|e?d)?|vs?\\.?|(?:falls?|fell|loses?|lost) to'

const scoreLine =
  /\d{1,3}[-–]\d{1,3}(?![\w-])(?<=\b(?:beat|defeated|edged|routed) (?:the )?(?:[A-Z][a-z]+ ){1,3}[\d–-]{3,7})/g
const sure = [
  wholeWords(sureTerms, 'giu'),
  wholeWords(`${nickname} (?:${result}) (?:the )?${nickname}`, 'gu'),
  scoreLine,
]
const team = wholeWords(`(?<=\\b[Tt]he |^)${nickname}`, 'gu')
const everyday = /^(overtime|MVP|assists|rebounds|power play)$/i
/** Each of these has an everyday sense, so it takes several in one paragraph, or a team and one that is not everyday. */
const hints = [
  wholeWords(gameTerms, 'giu'),
  team,
  /(?<=\b(?:beat|defeated|edged|routed|won|lost|fell|win|victory|loss)\b[^.\n]{0,40} )\d{1,3}[-–]\d{1,3}(?![\d-])/g,
]
const hintsNeeded = 3
const mostQuoted = 10

function addUp(hinted: RegExpMatchArray[], line: string): boolean {
  if (hinted.length === 0) return false
  const terms = [...new Set(hinted.map(([term]) => term.toLowerCase()))]
  const teamCount = new Set(line.match(team)).size
  const telling = terms.filter((term) => !everyday.test(term)).length
  return (terms.length >= hintsNeeded && telling > 0) || (teamCount > 0 && telling > teamCount)
}

export function findSports(text: string): SportsWarning {
  const terms = new Map<string, string>()
  const contexts: string[] = []
  for (const line of text.replace(/[^\S\n]+/g, ' ').split('\n')) {
    // In this trade, NBA is also network behaviour analysis.
    const found = sure
      .flatMap((pattern) => matchesIn(line, pattern))
      .filter(([term]) => term !== 'NBA' || !/network behaviou?r/i.test(line))
    const hinted = hints.flatMap((pattern) => matchesIn(line, pattern))
    if (found.length === 0 && !addUp(hinted, line)) continue

    const matches = (found.length > 0 ? found : hinted).sort((a, b) => a.index - b.index)
    for (const [term] of matches) if (!terms.has(term.toLowerCase())) terms.set(term.toLowerCase(), term)
    const finds = matches.slice(0, mostQuoted).map(({ 0: term, index }) => ({ start: index, end: index + term.length }))
    contexts.push(...excerptsOf(line, finds))
  }
  return { detected: terms.size > 0, terms: [...terms.values()], contexts: contexts.slice(0, mostQuoted) }
}
