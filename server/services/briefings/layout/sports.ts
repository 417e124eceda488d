import type { SportsWarning } from '../../../../client/shared/briefing.ts'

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
  'hockey,football,soccer,baseball'

function wholeWords(terms: string, flags: string): RegExp {
  return new RegExp(
    `(?<![\\p{L}\\p{N}_])(?:${terms.replaceAll(',', '|').replaceAll(' ', '\\s+')})(?![\\p{L}\\p{N}_])`,
    flags,
  )
}

const nickname = `(?:${nicknames.join('|')})`
const result =
  '(?:beat|defeat|edge|rout|top|stun|host|down|crush|face|outlast)(?:s|e?d)?|vs?\\.?|(?:falls?|fell|loses?|lost) to'

const sure = [wholeWords(sureTerms, 'giu'), wholeWords(`${nickname} (?:${result}) (?:the )?${nickname}`, 'gu')]
const team = wholeWords(`(?<=\\b[Tt]he |^)${nickname}`, 'gu')
const everyday = /^(overtime|MVP|assists|rebounds|power play)$/i
/** Each of these has an everyday sense, so it takes several in one paragraph, or a team and one that is not everyday. */
const hints = [
  wholeWords(gameTerms, 'giu'),
  team,
  /(?<=\b(?:beat|defeated|edged|routed|won|lost|fell|win|victory|loss)\b[^.\n]{0,40} )\d{1,3}[-–]\d{1,3}(?![\d-])/g,
]
const hintsNeeded = 3
const contextLength = 50
const mostContexts = 10

function addUp(hinted: RegExpMatchArray[], line: string): boolean {
  const terms = [...new Set(hinted.map(([term]) => term.toLowerCase()))]
  const teamCount = new Set(line.match(team)).size
  return (
    terms.length >= hintsNeeded || (teamCount > 0 && terms.filter((term) => !everyday.test(term)).length > teamCount)
  )
}

export function findSports(text: string): SportsWarning {
  const terms = new Map<string, string>()
  const contexts: string[] = []
  const isWorthALook = (line: string): boolean => [...sure, ...hints].some((pattern) => line.search(pattern) >= 0)
  for (const line of text.split('\n').filter(isWorthALook)) {
    // In this trade, NBA is also network behaviour analysis.
    const found = sure
      .flatMap((pattern) => [...line.matchAll(pattern)])
      .filter(([term]) => term !== 'NBA' || !/network behaviou?r/i.test(line))
    const hinted = hints.flatMap((pattern) => [...line.matchAll(pattern)])
    if (found.length === 0 && !addUp(hinted, line)) continue

    let shownUntil = 0
    for (const { 0: term, index } of (found.length > 0 ? found : hinted).sort((a, b) => a.index - b.index)) {
      if (!terms.has(term.toLowerCase())) terms.set(term.toLowerCase(), term)
      if (index + term.length <= shownUntil || contexts.length === mostContexts) continue
      const start = Math.max(index - contextLength, 0)
      shownUntil = index + term.length + contextLength
      contexts.push(
        `${start > 0 ? '…' : ''}${line.slice(start, shownUntil).trim()}${shownUntil < line.length ? '…' : ''}`,
      )
    }
  }
  return { detected: terms.size > 0, terms: [...terms.values()], contexts }
}
