/** Deeper terms stand at this depth, with their level in figures. */
export const MOST_INDENTS = 12;

/** The dots are text. Drawn as backgrounds, they make a PDF take minutes. */
const INDENTS = Array.from(
  { length: MOST_INDENTS },
  (_, i) =>
    `.hierarchical .d${i + 1} { padding-inline-start: ${i + 1}em; } .hierarchical .d${i + 1}::before { content: "${'.'.repeat(i + 1)}"; width: ${i + 1}em; margin-inline-start: -${i + 1}em; }`,
).join('\n');

/** Users' text as a CSS string, with nothing left in it that could end the string or the style element. */
const cssString = (text: string): string =>
  `"${text.replace(/[^\p{L}\p{N} ]/gu, (character) => `\\${character.codePointAt(0)?.toString(16)} `)}"`;

/** The title and the display's name run along the foot of each printed page, with its number. */
export const stylesFor = (title: string, display: string): string => `
:root { color-scheme: light dark; --text: #1f2328; --muted: #585e66; --line: #d8d8d3; --accent: #1560a8; --paper: #fff; --target: #fdeaa8; }
@media screen and (prefers-color-scheme: dark) {
  :root { --text: #e6e7e9; --muted: #abb1ba; --line: #3c4048; --accent: #7db7f0; --paper: #1c1e22; --target: #584816; }
}
* { margin: 0; box-sizing: border-box; }
body { color: var(--text); font-family: Inter, "Segoe UI", system-ui, sans-serif; overflow-wrap: anywhere; }
h1, h2 { font-family: Charter, Georgia, serif; font-weight: 400; line-height: 1.15; }
h1 { font-size: 2.3em; }
header p { margin-top: 0.4em; color: var(--muted); }
header .display { color: var(--text); font-size: 1.25em; }
dl { display: flex; flex-wrap: wrap; gap: 0.2em 1.4em; margin-top: 1em; font-size: 0.9em; }
dl div { display: flex; gap: 0.45em; }
dt { font-weight: 600; }
dd, small, .tag, .code { color: var(--muted); }
h2 { margin-bottom: 0.35em; padding-bottom: 0.1em; border-bottom: 1px solid var(--line); color: var(--accent); font-size: 1.9em; break-after: avoid; }
a { color: inherit; text-decoration: none; }
small { font-size: 0.85em; font-style: normal; font-weight: 400; }
main p { unicode-bidi: isolate; }
.d0 { break-after: avoid; }
.d0:last-child { break-after: auto; }
.d0.preferred, .keyword { font-weight: 650; }
.reference { font-style: italic; }
.note { white-space: pre-line; }
.code { font-weight: 400; font-variant-numeric: tabular-nums; }
.tag { display: inline-block; width: 3.2em; font-size: 0.8em; font-style: normal; font-weight: 600; text-indent: 0; }
.alphabetical .d1 { padding-inline-start: 3.26em; text-indent: -2.56em; }
.hierarchical p::before { display: inline-block; color: var(--muted); font-family: monospace, monospace; letter-spacing: calc(1em - 1ch); white-space: nowrap; }
.permuted .keyword { color: var(--accent); font-size: 0.9em; letter-spacing: 0.04em; text-transform: uppercase; }
.permuted .d1 { padding-inline-start: 1.6em; text-indent: -0.9em; }
.permuted .d2 { padding-inline-start: 4.16em; text-indent: -2.56em; }
.permuted .reference + .d2 { break-before: avoid; }
.permuted b { font-weight: 600; }
${INDENTS}
@media screen {
  html { background: var(--paper); scroll-padding-top: 6em; }
  body { max-width: 52em; margin: 0 auto; padding: 3em 1.5em; font-size: 15px; line-height: 1.5; }
  nav { position: sticky; top: 0; z-index: 1; display: flex; flex-wrap: wrap; max-height: 5em; margin-top: 1.5em; padding: 0.4em 0; overflow-y: auto; border-block: 1px solid var(--line); background: var(--paper); }
  nav a { min-width: 1.75em; padding: 0.2em 0; font-weight: 600; text-align: center; }
  a { color: var(--accent); }
  a:hover { text-decoration: underline; }
  h2 { margin-top: 1.2em; }
  section > div { margin-bottom: 0.7em; }
  p:target { background: var(--target); }
}
@media print {
  body { font-size: 8pt; line-height: 1.3; text-rendering: geometricPrecision; }
  nav { display: none; }
  header { margin-bottom: 2em; }
  main { columns: 3; column-gap: 6mm; }
  main.hierarchical { columns: 2; }
  section + section { margin-top: 1.4em; }
  section > div { margin-bottom: 0.45em; }
}
@page {
  margin: 16mm 15mm 20mm;
  @bottom-left { content: ${cssString(`${[...title].slice(0, 80).join('')} · ${display}`)}; color: #585e66; font: 7.5pt Inter, "Segoe UI", system-ui, sans-serif; }
  @bottom-right { content: counter(page); color: #1f2328; font: 8pt Inter, "Segoe UI", system-ui, sans-serif; }
}
`;
