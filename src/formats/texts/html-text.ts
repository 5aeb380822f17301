import { Parser } from 'htmlparser2';
import { InputError } from '../../core/errors';
import { LIMITS, tooDeep } from '../../core/limits';

const setOf = (names: string): Set<string> => new Set(names.split(/\s+/));

const NOT_TEXT = setOf(`script style noscript template nav menu aside dialog button select textarea svg canvas
  iframe object audio video rt rp annotation`);
const NOT_TEXT_ROLES = setOf(
  'navigation banner contentinfo complementary search menu menubar dialog doc-toc',
);
const NAVIGATION_NAME =
  /(^|\s)(nav|navbar|navigation|(main-|site-)?menu|breadcrumbs?|skip-link|cookie-\w+)(\s|$)/i;
const BLOCKS =
  setOf(`p div h1 h2 h3 h4 h5 h6 li dt dd ul ol table tr td th caption blockquote pre section article
  main header footer figure figcaption address details summary hr form fieldset legend center body`);

export interface HtmlPage {
  /** Paragraphs, with an empty line between them. */
  text: string;
  /** Of the `title` element. */
  title: string;
  /** Those of the first level. */
  headings: string[];
  language: string;
  /** The values of `meta` elements, by name in lower case. */
  meta: Map<string, string[]>;
}

interface Place {
  isHidden: boolean;
  isMain: boolean;
  isInSection: boolean;
  isPreformatted: boolean;
}

function isHidden(name: string, attributes: Record<string, string>, parent: Place): boolean {
  const { role = '', id = '', class: classes = '', style = '', href = '' } = attributes;
  return (
    NOT_TEXT.has(name) ||
    NOT_TEXT_ROLES.has(role) ||
    // Outside an article, these are the site's.
    ((name === 'header' || name === 'footer') && !parent.isInSection) ||
    ((name === 'div' || name === 'ul') && NAVIGATION_NAME.test(`${id} ${classes}`)) ||
    'hidden' in attributes ||
    /display:\s*none/i.test(style) ||
    // The marks that lead to a note and back.
    /^#(footnote|endnote|fn(ref)?[:\d]|cite_(note|ref))/.test(href)
  );
}

const tidy = (text: string): string => text.replace(/\s+/g, ' ').trim();

/** What a reader sees of a page: only its `main` element, where it has one. */
export function parseHtml(html: string): HtmlPage {
  const page: HtmlPage = { text: '', title: '', headings: [], language: '', meta: new Map() };
  const paragraphs: { text: string; isMain: boolean }[] = [];
  const outer: Place[] = [];
  let place: Place = { isHidden: false, isMain: false, isInSection: false, isPreformatted: false };
  let text = '';
  let heading: string | undefined;
  let isInTitle = false;

  function endParagraph(): void {
    const lines = text.split('\n').map(tidy).join('\n').trim();
    if (lines) paragraphs.push({ text: lines, isMain: place.isMain });
    text = '';
  }

  new Parser(
    {
      onopentag(name, attributes) {
        if (BLOCKS.has(name)) endParagraph();
        if (outer.push(place) > LIMITS.htmlDepth)
          throw new InputError(`The page ${tooDeep(LIMITS.htmlDepth)}.`);
        const isMain = place.isMain || name === 'main' || attributes.role === 'main';
        place = {
          isHidden: place.isHidden || isHidden(name, attributes, place),
          isMain,
          isInSection: place.isInSection || isMain || name === 'article' || name === 'section',
          isPreformatted: place.isPreformatted || name === 'pre',
        };
        if (name === 'br') text += '\n';
        else if (name === 'title') isInTitle = !place.isHidden;
        else if (name === 'h1' && !place.isHidden) heading = '';
        else if (name === 'html') page.language = attributes.lang ?? attributes['xml:lang'] ?? '';
        else if (name === 'meta' && attributes.content?.trim()) {
          const key = (attributes.name ?? attributes.property ?? attributes.itemprop ?? '').toLowerCase();
          const values = page.meta.get(key) ?? [];
          page.meta.set(key, values);
          values.push(tidy(attributes.content));
        }
      },
      ontext(piece) {
        if (isInTitle) page.title += piece;
        if (isInTitle || place.isHidden) return;
        text += place.isPreformatted ? piece : piece.replaceAll('\n', ' ');
        if (heading !== undefined) heading += piece;
      },
      onclosetag(name) {
        if (BLOCKS.has(name)) endParagraph();
        if (name === 'title') isInTitle = false;
        else if (name === 'br' && heading) heading += ' ';
        else if (name === 'h1') {
          if (heading?.trim()) page.headings.push(tidy(heading));
          heading = undefined;
        }
        place = outer.pop() ?? place;
      },
    },
    { recognizeSelfClosing: true },
  ).end(html);
  endParagraph();

  const main = paragraphs.filter(({ isMain }) => isMain);
  page.text = (main.length > 0 ? main : paragraphs).map(({ text }) => text).join('\n\n');
  page.title = tidy(page.title);
  return page;
}

/** A heading is a document's title where it opens the text and no other is of its rank. */
export const soleHeading = ({ text, headings }: HtmlPage): string =>
  headings.length === 1 && tidy(text.split('\n\n', 1)[0]) === headings[0] ? headings[0] : '';
