import { markup, type Markup } from './markup';

export interface Quotation {
  before: string;
  match: string;
  after: string;
  /** The document's title. */
  title: string;
  date: string | null;
  page?: number | null;
}

function quotation({ before, match, after, title, date, page }: Quotation): Markup {
  return markup`<blockquote><p dir="auto">${before}<mark>${match}</mark>${after}</p>
<footer><cite><bdi>${title}</bdi></cite>${date && `, ${date}`}${page ? `, p. ${page}` : null}</footer></blockquote>\n`;
}

/** A term's passages under its name. In print they stay on one page. */
export const quotations = (term: string, passages: Quotation[]): Markup =>
  markup`<div class="quotations"><h3 dir="auto">${term}</h3>\n<div>${passages.map(quotation)}</div></div>\n`;
