import type { Entry } from '../../documents/format';
import { rawRecord } from '../named-values';
import type { MarcField, MarcRecord } from './marc-record';

/** Leader/06 of authority, classification and holdings records. */
const NOT_BIBLIOGRAPHIC = /[uvwxyz]/;
const NO_LANGUAGE = /^(und|mul|zxx)$/;
/** The marks that cataloguers put between the parts of a description, and a full stop that ends no initial. */
const CLOSING_MARK = /(?: ?[/:;=,]|(?<!\.|(?:^|[\s.])\p{Lu}\p{M}?|\b(?:etc|Inc|Jr|Co|Ltd))\.)$/u;
/** U+0098 and U+009C enclose an article that is passed over in filing. */
const FILING_MARKS = /[\u0098\u009c]/g;

const tidy = (text: string): string => text.replace(FILING_MARKS, '').replace(/\s+/g, ' ').trim().normalize();
export const bare = (text: string): string => tidy(text).replace(CLOSING_MARK, '');

export const partsOf = ({ subfields }: MarcField, codes: string): string[] =>
  subfields.filter(([code]) => code && codes.includes(code)).map(([, text]) => text);

function titleOf(field: MarcField): string {
  // In `$a Peat $h [microform] : $b a history`, the colon is the title's.
  const parts = field.subfields.map(([code, text]) =>
    code === 'h' ? text.replace(/^[^\]]*\]?/, '') : /[abnp]/.test(code) ? ` ${text}` : '',
  );
  return bare(parts.join(''));
}

/** With `--` before each subdivision. */
export function headingOf({ subfields }: MarcField): string {
  const parts = [''];
  for (const [code, text] of subfields) {
    if (/[vxyz]/.test(code)) parts.push(text);
    else if (/[a-df-u]/.test(code)) parts[parts.length - 1] += ` ${text}`;
  }
  return parts.map(bare).filter(Boolean).join('--');
}

export const identifiersOf = (field: MarcField): string[] =>
  partsOf(field, '0').map((id) => id.trim().replace(/^\(uri\) ?/i, ''));

export const uriOf = (field: MarcField): string | undefined =>
  identifiersOf(field).find((id) => /^https?:\/\//.test(id));

/** A catalogue record as a document. `original` is the record in a form that `readOriginal` can read without its file. */
export function marcEntries({ leader, fields }: MarcRecord, original: Uint8Array, line: number): Entry[] {
  if (NOT_BIBLIOGRAPHIC.test(leader.charAt(6)))
    return [{ warning: 'An authority or holdings record was left out.', line }];
  const tagged = (tags: RegExp): MarcField[] => fields.filter(({ tag }) => tags.test(tag));
  const parts = (tags: RegExp, codes: string): string[] =>
    tagged(tags).flatMap((field) => partsOf(field, codes).map(bare));
  const joined = (tags: RegExp, codes: string): string[] =>
    tagged(tags).map((field) => tidy(partsOf(field, codes).join(' ')));

  const [title] = tagged(/245/);
  if (!title && tagged(/200/).length > 0)
    return [
      { broken: 'The record has its title in field 200, so it is UNIMARC. Export it as MARC 21.', line },
    ];
  const fixed = tagged(/008/)[0]?.text ?? '';
  const fixedYear = /^[12]\d{3}$/.exec(fixed.slice(7, 11))?.[0];
  const imprint =
    tagged(/26[04]/).find((field) => field.tag === '260' || field.indicators[1] === '1') ?? tagged(/264/)[0];
  const imprintPart = (code: string): string => bare((imprint && partsOf(imprint, code)[0]) ?? '');
  const language = [fixed.slice(35, 38), ...parts(/041/, 'a')].find(
    (code) => /^[a-z]{3}$/.test(code) && !NO_LANGUAGE.test(code),
  );
  const subjects = tagged(/^6(?!53)/);
  const inOwnScript = tagged(/880/).find((field) => partsOf(field, '6')[0]?.startsWith('245'));

  const values = {
    id: tagged(/001/)[0]?.text,
    Title: title && titleOf(title),
    Abstract: [...joined(/520/, 'ab'), ...joined(/505/, 'at')],
    Year: fixedYear ?? /(?<!\d)[12]\d{3}(?!\d)/.exec(imprintPart('c'))?.[0],
    Language: language,
    Keywords: parts(/653/, 'a'),
    Subjects: subjects.map((field) => uriOf(field) ?? headingOf(field)),
    'Subject labels': subjects.filter(uriOf).map(headingOf),
    Authors: joined(/[17](00|10|11)/, 'ab').map(bare),
    'Title in its own script': inOwnScript && titleOf(inOwnScript),
    'Source title': parts(/773/, 't')[0],
    Series: parts(/4[49]0/, 'a'),
    Publisher: imprintPart('b'),
    Place: imprintPart('a'),
    'Class number': parts(/05[05]|060|08[024]/, 'a'),
    ISBN: parts(/020/, 'a'),
    ISSN: parts(/022/, 'a'),
    DOI: tagged(/024/).flatMap((field) =>
      /^doi$/i.test(partsOf(field, '2')[0] ?? '') ? partsOf(field, 'a') : [],
    )[0],
    URL: joined(/856/, 'u'),
    Notes: joined(/500/, 'a'),
  };
  const dateSource = fixedYear ? 'MARC field 008' : `MARC field ${imprint?.tag} $c`;
  const record = rawRecord(Object.entries(values), { line, origin: { dateSource, original } });
  // Unlike a harvest's, a deleted MARC record is whole, and whoever exported it may want it.
  return leader[5] === 'd'
    ? [{ warning: 'A record is marked as deleted in its leader. It was kept.', line }, record]
    : [record];
}
