import { markup } from './markup';

export const STYLES = markup`
:root {
  color-scheme: light dark;
  --text: #1f2328; --muted: #585e66; --line: #e0e0dc; --paper: #fff; --mark: #fdeaa8;
  --s1: #0072b2; --s2: #d55e00; --s3: #008763; --s4: #b0558a; --s5: #9c7300; --s6: #3d4148;
}
@media screen and (prefers-color-scheme: dark) {
  :root {
    --text: #e6e7e9; --muted: #abb1ba; --line: #3c4048; --paper: #1c1e22; --mark: #584816;
    --s1: #56b4e9; --s2: #f0904a; --s3: #2fc79c; --s4: #e39ac3; --s5: #e6c84a; --s6: #d0d3d8;
  }
}
* { margin: 0; box-sizing: border-box; print-color-adjust: exact; }
body { color: var(--text); font: 15px/1.55 Inter, "Segoe UI", system-ui, sans-serif; overflow-wrap: break-word; }
h1, h2, dd, blockquote p { font-family: Charter, Georgia, serif; font-weight: 400; }
h1 { font-size: 2.2em; line-height: 1.15; }
h2 { margin-top: 1.7em; padding-bottom: 0.15em; border-bottom: 1px solid var(--line); font-size: 1.5em; }
h3 { font-size: 1em; font-weight: 600; }
h2, h3 { break-after: avoid; }
header p { margin-top: 0.5em; font-size: 1.1em; }
header p, dt, th, figcaption, footer { color: var(--muted); }
dl { display: flex; flex-wrap: wrap; gap: 0.8em 2.8em; margin-top: 1.6em; }
dl div { display: flex; flex-direction: column-reverse; }
dd { font-size: 1.7em; line-height: 1.2; }
dt, figcaption, footer, table, .legend { font-size: 0.87em; }
section > :not(h2) { margin-top: 1em; }
section > ul { padding-inline-start: 1.2em; }
body > footer { margin-top: 3em; padding-top: 0.6em; border-top: 1px solid var(--line); }

table { width: 100%; border-collapse: collapse; }
th, td { padding: 0.3em 0.6em; border-bottom: 1px solid var(--line); text-align: left; vertical-align: baseline; }
th { border-color: var(--muted); font-weight: 600; line-height: 1.25; vertical-align: bottom; }
td { overflow-wrap: anywhere; }
.number { font-variant-numeric: tabular-nums; text-align: right; }
td.number { white-space: nowrap; }
tr, figure, .quotations { break-inside: avoid; }

.quotations { display: grid; grid-template-columns: 10em minmax(0, 1fr); gap: 1.2em; align-items: baseline; padding-top: 0.4em; }
.quotations h3 { break-after: auto; }
blockquote + blockquote { margin-top: 0.7em; }
blockquote p { font-size: 1.05em; line-height: 1.4; }
cite { font-style: normal; }
mark { background: var(--mark); color: inherit; }

svg { display: block; width: 100%; overflow: visible; }
text { fill: var(--muted); font-size: 11.5px; dominant-baseline: central; }
text.name { fill: var(--text); }
figcaption { margin-top: 0.5em; }
.grid { stroke: var(--line); }
.gap { stroke: var(--muted); }
.s1 { color: var(--s1); } .s2 { color: var(--s2); } .s3 { color: var(--s3); }
.s4 { color: var(--s4); } .s5 { color: var(--s5); } .s6 { color: var(--s6); }
rect, circle, .band { fill: currentColor; }
polyline { fill: none; stroke: currentColor; stroke-width: 2; stroke-linejoin: round; }
.dashed polyline { stroke-dasharray: 5 3; }
.band { opacity: 0.14; }
.whisker { stroke: currentColor; stroke-width: 5; opacity: 0.25; }
.partial { r: 3.5px; fill: var(--paper); stroke: currentColor; stroke-width: 1.5; }
.legend { display: flex; flex-wrap: wrap; gap: 0.1em 1.4em; margin-bottom: 0.5em; padding: 0; list-style: none; }
.legend span { display: inline-block; width: 1.3em; margin-right: 0.45em; border-top: 4px solid; vertical-align: middle; }
.legend .dashed { border-top-style: dotted; }

@media screen {
  html { background: var(--paper); }
  body { max-width: 54em; margin: 0 auto; padding: 3em 1.5em; }
}
@media screen and (max-width: 36em) { .quotations { display: block; } }
@media print { body { font-size: 9.5pt; } }
@page {
  margin: 18mm 18mm 20mm;
  @bottom-right { content: counter(page); color: #585e66; font: 8pt Inter, "Segoe UI", system-ui, sans-serif; }
}
`;
