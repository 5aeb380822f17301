import type { DisplayId } from '../../../core/vocabulary/publishing/displays';
import type { Line } from '../../../core/vocabulary/publishing/displays/display';
import { escapeMarkup as escape } from '../../escape-markup';
import { MOST_INDENTS, stylesFor } from './styles';

export interface Page {
  display: DisplayId;
  title: string;
  language: string;
  /** Such as "English · 120 terms". */
  summary: string;
}

const NAMES: Record<DisplayId, string> = {
  alphabetical: 'Alphabetical display',
  hierarchical: 'Hierarchical display',
  permuted: 'Permuted display',
};

const MEANINGS: Record<string, string> = {
  SN: 'scope note',
  DEF: 'definition',
  HN: 'history note',
  UF: 'used for',
  BT: 'broader term',
  NT: 'narrower term',
  RT: 'related term',
  USE: 'the term to use',
};

const PIECE_LENGTH = 1 << 16;
const RIGHT_TO_LEFT = /^(ar|ckb|dv|fa|he|ps|sd|ug|ur|yi)(-(?!latn)|$)/;

/** A display as one page with no script, which loads nothing. */
export function* displayToHtml(page: Page, lines: Iterable<Line>): Generator<string> {
  // The letters and the key come first, and are known last.
  const letters: string[] = [];
  const indicators = new Set<string>();
  const pieces = [''];
  let previous: Line | undefined;
  for (const line of lines) {
    let html = line.depth === 0 && previous ? '</div>\n' : '';
    if (line.letter) {
      html += `${previous ? '</section>\n' : ''}<section id="l${letters.length}"><h2>${escape(line.letter)}</h2>\n`;
      letters.push(line.letter);
    }
    if (line.indicator) indicators.add(line.indicator);
    html += (line.depth === 0 ? '<div>' : '') + lineToHtml(line, previous);
    if ((pieces[pieces.length - 1] += html).length > PIECE_LENGTH) pieces.push('');
    previous = line;
  }
  yield opening(page, letters, indicators);
  yield* pieces;
  yield `${previous ? '</div></section>' : '<p lang="en">There are no terms to show.</p>'}\n</main>\n</body>\n</html>\n`;
}

function opening({ display, title, language, summary }: Page, letters: string[], used: Set<string>): string {
  const key = Object.entries(MEANINGS)
    .filter(([indicator]) => used.has(indicator))
    .map(([indicator, meaning]) => `<div><dt>${indicator}</dt><dd>${meaning}</dd></div>`);
  const links = letters.map((letter, i) => `<a href="#l${i}">${escape(letter)}</a>`);
  return `<!doctype html>
<html lang="${escape(language)}">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escape(title)}: ${NAMES[display].toLowerCase()}</title>
<style>${stylesFor(title, NAMES[display])}</style>
</head>
<body>
<header>
<h1 dir="auto">${escape(title)}</h1>
<p class="display" lang="en">${NAMES[display]}</p>
<p lang="en">${escape(summary)}</p>
${key.length > 0 ? `<dl lang="en">${key.join('')}</dl>` : ''}
</header>
<nav aria-label="Letters">${links.join('')}</nav>
<main class="${display}"${RIGHT_TO_LEFT.test(language) ? ' dir="rtl"' : ''}>
`;
}

function lineToHtml(line: Line, previous: Line | undefined): string {
  const { kind, depth, text, language, indicator, anchor, link, notation, remark, keyword } = line;
  let html = keyword
    ? `${escape(text.slice(0, keyword[0]))}<b>${escape(text.slice(...keyword))}</b>${escape(text.slice(keyword[1]))}`
    : escape(text);
  if (link !== undefined) html = `<a href="#t${link}">${html}</a>`;
  if (language) html = `<bdi lang="${escape(language)}">${html}</bdi> <small>[${escape(language)}]</small>`;
  if (notation) html += ` <span class="code">${escape(notation)}</span>`;
  if (remark) html += ` <small>(${remark})</small>`;
  if (depth > MOST_INDENTS) html += ` <small>(level ${depth + 1})</small>`;
  if (indicator)
    html = `<span class="tag">${indicator === previous?.indicator ? '' : `${indicator} `}</span>${html}`;
  const id = anchor === undefined ? '' : ` id="t${anchor}"`;
  return `<p class="d${Math.min(depth, MOST_INDENTS)} ${kind}"${id}>${html}</p>`;
}
