import { markup, type Content, type Markup } from './markup';
import { STYLES } from './styles';

export interface Report {
  title: string;
  subtitle: string;
  /** A few headline figures, such as "1,204" for "documents". */
  facts: { value: string; label: string }[];
  sections: Content[];
  footer: string;
}

/** One page with no script, which loads nothing. */
export function reportPage({ title, subtitle, facts, sections, footer }: Report): string {
  return markup`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; base-uri 'none'; form-action 'none'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<style>${STYLES}</style>
</head>
<body>
<header>
<h1>${title}</h1>
<p>${subtitle}</p>
<dl>${facts.map(({ value, label }) => markup`<div><dt>${label}</dt><dd>${value}</dd></div>`)}</dl>
</header>
<main>
${sections}</main>
<footer>${footer}</footer>
</body>
</html>
`.source;
}

export const section = (heading: string, ...content: Content[]): Markup =>
  markup`<section>\n<h2>${heading}</h2>\n${content}</section>\n`;

export const subheading = (text: string): Markup => markup`<h3 dir="auto">${text}</h3>\n`;

export const paragraph = (...sentences: string[]): Markup => markup`<p>${sentences.join(' ')}</p>\n`;

export const bullets = (items: string[]): Content =>
  items.length > 0 && markup`<ul>${items.map((item) => markup`<li>${item}</li>`)}</ul>\n`;
