import { createHash } from 'node:crypto';
import { PREFIXES } from '../../../core/vocabulary/namespaces';
import type { Term } from '../../../core/vocabulary/terms';

/** Those that spreadsheets use without declaring them. */
const USUAL_PREFIXES: Record<string, string> = {
  ...PREFIXES,
  dcterms: PREFIXES.dct,
  foaf: 'http://xmlns.com/foaf/0.1/',
  schema: 'http://schema.org/',
  org: 'http://www.w3.org/ns/org#',
  prov: 'http://www.w3.org/ns/prov#',
  dcat: 'http://www.w3.org/ns/dcat#',
  isothes: 'http://purl.org/iso25964/skos-thes#',
};

export const isPlainlyUri = (text: string): boolean =>
  /^(?:[a-z][a-z\d+.-]*:\/\/|(?:urn|mailto):\S)/i.test(text);

/** The URI that a cell gives in full, in angle brackets or with a prefix. */
export function uriIn(text: string, prefixes: Record<string, string>): Term | undefined {
  if (!text.includes(':')) return undefined;
  if (isPlainlyUri(text)) return text;
  const bracketed = /^<([a-z][a-z\d+.-]*:[^<>]*)>$/i.exec(text);
  if (bracketed) return bracketed[1];
  const [, prefix, name] = /^([\w.-]*):([^\s,;|]*)$/.exec(text) ?? [];
  if (prefix === undefined) return undefined;
  if (Object.hasOwn(prefixes, prefix)) return prefixes[prefix] + name;
  const usual = prefix.toLowerCase();
  return Object.hasOwn(USUAL_PREFIXES, usual) ? USUAL_PREFIXES[usual] + name : undefined;
}

export const under = (base: string, name: string): Term =>
  `${base}${/[a-z\d]$/i.test(base) ? '/' : ''}${encodeURIComponent(name.toWellFormed())}`;

/** The same for the same text, so that the next edition of a file gives the same URIs. */
export const mint = (base: string, kind: string, text: string): Term =>
  under(base, `${kind}_${createHash('sha256').update(text).digest('hex').slice(0, 14)}`);
