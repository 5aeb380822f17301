import type { DocumentFormat, Entry } from '../../documents/format';
import { readXmlRecords, type XmlElement } from '../xml-records';
import { marcEntries } from './marc-entries';
import type { MarcField, MarcRecord } from './marc-record';
import { recordAsXml } from './write-xml';

/** Declared at the head of the file, and so unknown to a record that is kept apart. */
const OWN_ENTITY = /&(?!#|(?:amp|lt|gt|quot|apos);)/;

function toField({ name, attributes: { tag = '', ind1, ind2 }, text, children }: XmlElement): MarcField {
  if (name === 'controlfield') return { tag, text, indicators: '', subfields: [] };
  const subfields = children.map(({ attributes, text }): [string, string] => [attributes.code ?? '', text]);
  return { tag, text: '', indicators: (ind1 || ' ') + (ind2 || ' '), subfields };
}

export function parseMarcXml({ children }: XmlElement): MarcRecord {
  const leader = children.find(({ name }) => name === 'leader')?.text ?? '';
  const fields = children.filter(({ name }) => name === 'controlfield' || name === 'datafield').map(toField);
  return { leader, fields };
}

function toEntries(element: XmlElement, line: number, xml: string): Entry[] {
  const marc = parseMarcXml(element);
  if (marc.fields.length === 0) return [{ broken: 'The record has no MARC fields.', line }];
  return marcEntries(marc, new TextEncoder().encode(OWN_ENTITY.test(xml) ? recordAsXml(marc) : xml), line);
}

export const marcXml: DocumentFormat = {
  name: 'MARCXML',
  extensions: ['marcxml', 'xml'],
  holds: 'records',
  recognises: (opening) => /<([\w.-]+:)?(controlfield|datafield)\s|loc\.gov\/MARC21\/slim/.test(opening),
  read: (source) => readXmlRecords(source, 'record', toEntries),
};
