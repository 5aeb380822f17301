import { NAMES, ris } from '../records/ris';
import type { TaggedLine } from '../records/tagged';
import {
  countNew,
  isUri,
  lackedBy,
  oneLine,
  parseOriginal,
  type Outgoing,
  type SubjectWriter,
} from './format';

/** A longer text is the work itself, and no abstract. */
const LONGEST_ABSTRACT = 10_000;

/** For a document that did not come from RIS. Readers give like fields the same names, which lead back to tags. */
function linesFrom({ record, otherSubjects, rejected }: Outgoing): TaggedLine[] {
  const { id, title, text, date, language, keywords, fields } = record;
  const values: Record<string, string | string[] | null | undefined> = {
    ...fields,
    id,
    Title: title,
    Abstract: text.length <= LONGEST_ABSTRACT ? text : null,
    Year: date?.slice(0, 4),
    Date: date?.includes('-') ? `${date.replaceAll('-', '/')}//`.replace(/^(.{10}\/)\/$/, '$1') : null,
    Language: language,
    Keywords: [...new Set([...keywords, ...otherSubjects])].filter(
      (each) => !isUri(each) && !rejected.includes(each),
    ),
    'Document type': null,
  };
  const lines = Object.entries({ ...NAMES.single, ...NAMES.lists }).flatMap(([name, tags]) =>
    [values[name] || []].flat().map((value): TaggedLine => [tags.slice(0, 2), oneLine(value)]),
  );
  return [['TY', 'GEN'], ...lines];
}

const written = ([tag, text]: TaggedLine): string => (tag ? `${tag}  - ${text}` : text);

export const risWriter: SubjectWriter<string> = {
  write(document, warn) {
    const { original, record, subjects } = document;
    const isOriginal = original?.format === ris.name;
    if (!isOriginal)
      warn('A document that did not come from RIS gets a generic record of the fields that RIS has.');
    const own = isOriginal ? parseOriginal<TaggedLine[]>(original.bytes) : linesFrom(document);
    // KW may run over several lines, or hold a list.
    let tag = '';
    const isKeyword = own.map(([next]) => (tag = next || tag) === 'KW');
    const held = own.filter((_, at) => isKeyword[at]).flatMap(([, text]) => [text, ...text.split(';')]);
    const lacked = lackedBy([...held, ...(isOriginal ? record.keywords : [])], subjects);
    const made = lacked.map(({ label }): TaggedLine => ['KW', label]);
    const lines = own.toSpliced(isKeyword.lastIndexOf(true) + 1 || own.length, 0, ...made);
    lines.push(['ER', '']);
    const gained = made.filter((_, at) => !lacked[at].isInRecord);
    return {
      part: `${lines.map(written).join('\r\n')}\r\n\r\n`,
      added: countNew(lacked),
      preview: () => ({
        lines: lines.map((line) => ({ text: written(line), isNew: gained.includes(line) })),
      }),
    };
  },
  join: (records) => records,
};
