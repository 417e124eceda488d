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
  'playoffs?,rebounds,assists,overtime,halftime,half-time,tip-off,dunks?,layups?,MVP,All-Star,head coach,season opener,' +
  'regular season,(?:Eastern|Western) Conference,(?:winning|losing) streak,\\d+ points,touchdowns?,quarterback,home runs?,' +
  'innings?,hat-trick,goalkeeper,goalie,power play,NFL,NHL,MLB,Super Bowl,Stanley Cup,World Series,Premier League'

function wholeWords(terms: string, flags: string): RegExp {
  return new RegExp(
    `(?<![\\p{L}\\p{N}_])(?:${terms.replaceAll(',', '|').replaceAll(' ', '\\s+')})(?![\\p{L}\\p{N}_])`,
    flags,
  )
}

const sure = wholeWords(sureTerms, 'giu')
/** Each of these has an everyday sense, so it takes several in one paragraph. */
const hints = [
  wholeWords(gameTerms, 'giu'),
  wholeWords(`(?<=\\b[Tt]he )(?:${nicknames.join(',')})`, 'gu'),
  /(?<=\b(?:beat|defeated|edged|routed|won|lost|fell|win|victory|loss)\b[^.\n]{0,40} )\d{1,3}[-–]\d{1,3}(?![\d-])/g,
]
const hintsNeeded = 3
const contextLength = 50
const mostContexts = 10

export function findSports(text: string): SportsWarning {
  const terms = new Map<string, string>()
  const contexts: string[] = []
  for (const line of text.split('\n')) {
    // In this trade, NBA is also network behaviour analysis.
    const found = [...line.matchAll(sure)].filter(([term]) => term !== 'NBA' || !/network behaviou?r/i.test(line))
    const hinted = hints.flatMap((pattern) => [...line.matchAll(pattern)])
    if (found.length === 0 && new Set(hinted.map(([term]) => term.toLowerCase())).size < hintsNeeded) continue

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
