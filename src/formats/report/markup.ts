import { escapeMarkup } from '../escape-markup';

/** HTML or SVG that is safe to write as it stands. */
export interface Markup {
  readonly source: string;
}

/** A string is always text. False and null leave nothing, for parts that depend on a condition. */
export type Content = Markup | string | number | false | null | undefined | Content[];

function sourceOf(content: Content): string {
  if (content === false || content === null || content === undefined) return '';
  if (Array.isArray(content)) return content.map(sourceOf).join('');
  if (typeof content === 'number') return String(Math.round(content * 100) / 100);
  return typeof content === 'string' ? escapeMarkup(content) : content.source;
}

/** A template that escapes whatever is put into it. Numbers are coordinates, and keep two decimals. */
export const markup = (parts: TemplateStringsArray, ...values: Content[]): Markup => ({
  source: parts.map((part, i) => part + sourceOf(values[i])).join(''),
});
