import type { MarcField, MarcRecord } from '../../records/marc/marc-record';
import { isUri, oneLine, type Outgoing } from '../format';
import { dataField, marcDate } from './add-subjects';

/** New, language material, a monograph, Unicode, abbreviated level, no ISBD punctuation. */
export const LEADER = '00000nam a22000003  4500';
/** At three bytes a character, this still fits a field. A longer text is the work itself, and no summary. */
const LONGEST_SUMMARY = 3_300;
const LONGEST_OPENING = 80;

/** MARC's codes for the commoner languages. Each is an alias that `Intl` turns into its tag. */
const LANGUAGES = new Map(
  `afr alb ara arm baq bel ben bul cat chi cze dan dut eng est fin fre geo ger gle glg gre heb hin hrv hun ice ind ita jpn
  kor lat lav lit mac may nno nob nor per pol por rum rus slo slv spa srp swa swe tam tha tur ukr urd vie wel`
    .split(/\s+/)
    .map((code) => [new Intl.Locale(code).language, code]),
);

const controlField = (tag: string, text: string): MarcField => ({ tag, text, indicators: '', subfields: [] });

/** Stands for a title. It ends at a whole word, in a script that has spaces. */
const openingOf = (text: string): string =>
  text.length <= LONGEST_OPENING
    ? text
    : `${text.slice(0, LONGEST_OPENING).replace(/ \S*$/, '').toWellFormed()} ...`;

/** For a document that did not come from MARC. A bar in 008 means that no attempt was made to code that place. */
export function minimalRecord({ record, otherSubjects }: Outgoing, today: Date): MarcRecord {
  const { id, title, date, language } = record;
  const text = oneLine(record.text.slice(0, 2 * LONGEST_SUMMARY)).toWellFormed();
  const values = (name: string): string[] => [record.fields[name] ?? []].flat().map(oneLine);
  const dates = date ? `s${date.slice(0, 4)}    ` : 'nuuuuuuuu';
  const code = LANGUAGES.get(language ?? '') ?? '|||';
  const name = oneLine(title) || `[${openingOf(text) || oneLine(id)}]`;
  const fields = [
    controlField('001', oneLine(id)),
    controlField('008', `${marcDate(today).slice(2)}${dates}xx ${'|'.repeat(17)}${code} d`),
    ...values('DOI').map((doi) => dataField('024', '7 ', ['a', doi], ['2', 'doi'])),
    dataField('245', '00', ['a', name]),
    ...(text && text.length <= LONGEST_SUMMARY ? [dataField('520', '  ', ['a', text])] : []),
    ...otherSubjects
      .filter((each) => !isUri(each))
      .map((each) => dataField('650', ' 4', ['a', oneLine(each)])),
    ...values('Authors').map((author) => dataField('720', '  ', ['a', author])),
  ];
  return { leader: LEADER, fields };
}
