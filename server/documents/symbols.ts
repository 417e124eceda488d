/** Word's symbol fonts map to characters that few fonts have. Each range repeats the common ones beside it. */
const ranges: [first: number, last: number, common: string][] = [
  [0x2b1c, 0x2b1c, '☐'],
  [0x2b60, 0x2b69, '←↑→↓↔↕↖↗↘↙'],
  [0x2b88, 0x2b8b, '←↑→↓'],
  [0x2b98, 0x2b9f, '◄▲►▼'],
  [0x2bbd, 0x2bbd, '☒'],
  [0x1f57b, 0x1f581, '☎'],
  [0x1f582, 0x1f586, '✉'],
  [0x1f5f4, 0x1f5f9, '✗☒✗☒✓☑'],
  [0x1f784, 0x1f78b, '●'],
  [0x1f78c, 0x1f78d, '■'],
  [0x1f78e, 0x1f793, '☐'],
  [0x1f797, 0x1f79f, '◆'],
  [0x1f7a1, 0x1f7a7, '+'],
  [0x1f7a8, 0x1f7ae, '✗'],
  [0x1f7af, 0x1f7d4, '★'],
  [0x1f800, 0x1f847, '←↑→↓'],
  [0x1f850, 0x1f859, '←↑→↓↖↗↘↙↔↕'],
  [0x1f860, 0x1f887, '←↑→↓↖↗↘↙'],
  [0x1f890, 0x1f8ab, '←↑→↓'],
]

export function withCommonSymbols(text: string): string {
  return text.replace(/[\u2b1c-\u2bbd\u{1f57b}-\u{1f8ab}]/gu, (symbol) => {
    const code = symbol.codePointAt(0) ?? 0
    const [first = 0, , common] = ranges.find(([first, last]) => code >= first && code <= last) ?? []
    return common?.charAt((code - first) % common.length) ?? symbol
  })
}
