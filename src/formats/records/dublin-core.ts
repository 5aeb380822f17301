import { languageTag } from '../../core/text/language-tags';
import { readOpening } from '../files/opening';
import { parseDate } from '../fields/dates';
import type { DocumentFormat, Entry } from '../documents/format';
import { rawRecord } from './named-values';
import { descendants, readXmlRecords, type XmlElement } from './xml-records';

const NAMESPACE = /purl\.org\/dc\/(elements|terms)\/|OAI\/2\.0\/oai_dc|metadataPrefix=["']oai_dc/;
const DOI = /^(?:https?:\/\/(?:dx\.)?doi\.org\/|doi: ?|info:doi\/)?(10\.\d{4,}\/\S+)$/i;

/** The element that holds each record: a harvest's, or else a bare one. */
const containerIn = (opening: string): string | undefined =>
  ['record', 'dc', 'metadata'].find((name) => new RegExp(`<([\\w.-]+:)?${name}[\\s>]`).test(opening));

const baseLanguage = (written = ''): string => languageTag(written) ?? '';
const languageOf = (element: XmlElement): string => baseLanguage(element.attributes['xml:lang']);
const textOf = ({ text }: XmlElement): string => text.replace(/\s+/g, ' ').trim();

/** Those in one language, or in none, so that a text is not followed by its translations. */
function inLanguage(elements: XmlElement[], wanted: string): XmlElement[] {
  const languages = elements.map(languageOf);
  const language = languages.includes(wanted) ? wanted : languages[0];
  return elements.filter((_, at) => languages[at] === language || !languages[at]);
}

/** Repositories list the moments of deposit and release beside the date of issue, and only they have a time. */
function dateOfIssue(dates: string[]): string | undefined {
  const readable = dates.filter((date) => parseDate(date));
  return readable.find((date) => !/T\d\d:/.test(date)) ?? readable[0] ?? dates[0];
}

function toEntries(record: XmlElement, line: number): Entry[] {
  const child = (...names: string[]): XmlElement | undefined =>
    record.children.find(({ name }) => names.includes(name));
  const elements = descendants(child('metadata', 'recordData') ?? record).filter(textOf);
  const all = (...names: string[]): XmlElement[] => elements.filter(({ name }) => names.includes(name));
  const texts = (...names: string[]): string[] => all(...names).map(textOf);
  const others = (among: XmlElement[], taken: XmlElement[]): string[] =>
    [...new Set(among).difference(new Set(taken))].map(textOf);

  const [language] = texts('language');
  const titles = all('title');
  const title = inLanguage(titles, baseLanguage(language)).slice(0, 1);
  const descriptions = all('abstract').length > 0 ? all('abstract') : all('description');
  const abstract = inLanguage(descriptions, baseLanguage(language) || title.map(languageOf)[0]);
  const dateName = ['issued', 'date', 'created'].find((name) => all(name).length > 0) ?? 'date';
  const identifiers = texts('identifier');
  const ownId = child('header')?.children.find(({ name }) => name === 'identifier');
  const values = {
    id: ownId ? textOf(ownId) : identifiers[0],
    Title: title.map(textOf),
    Abstract: abstract.map(textOf),
    Date: dateOfIssue(texts(dateName)),
    Language: language,
    Subjects: texts('subject'),
    Authors: texts('creator'),
    Contributors: texts('contributor'),
    'Source title': texts('source')[0],
    'Document type': texts('type'),
    Publisher: texts('publisher')[0],
    DOI: identifiers.map((id) => DOI.exec(id)?.[1]).find(Boolean),
    Identifiers: identifiers,
    'Other titles': [...others(titles, title), ...texts('alternative')],
    'Other descriptions': others(all('abstract', 'description'), abstract),
    Coverage: texts('coverage', 'spatial', 'temporal'),
    Relation: texts('relation', 'isPartOf'),
    Format: texts('format'),
    Rights: texts('rights'),
  };
  return [rawRecord(Object.entries(values), { line, origin: { dateSource: `the element “${dateName}”` } })];
}

export const dublinCore: DocumentFormat = {
  name: 'Dublin Core',
  extensions: ['dc', 'xml'],
  holds: 'records',
  recognises: (opening) => NAMESPACE.test(opening) && containerIn(opening) !== undefined,
  async *read(source) {
    yield* readXmlRecords(source, containerIn(await readOpening(source)) ?? 'record', toEntries);
  },
};
