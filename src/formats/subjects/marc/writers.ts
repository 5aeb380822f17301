import { isControlField, type MarcField, type MarcRecord } from '../../records/marc/marc-record';
import { isMarcFormat, readOriginal } from '../../records/marc/read-original';
import { NOT_XML, recordAsXml } from '../../records/marc/write-xml';
import { isUri, warnOfRejected, type Outgoing, type SubjectWriter, type Warn } from '../format';
import { Additions } from './add-subjects';
import { LEADER, minimalRecord } from './minimal-record';
import { recordAsBinary } from './write-binary';

/** Says Unicode, and has the values that MARC 21 fixes. */
function leaderFrom(original: string): string {
  const leader = original.replace(/[^ -~]/g, ' ') + LEADER.slice(original.length);
  return `${leader.slice(0, 9)}a22${leader.slice(12, 20)}4500`;
}

function recordOf(document: Outgoing, warn: Warn): { record: MarcRecord; isOriginal: boolean } {
  const { original, otherSubjects } = document;
  if (original && isMarcFormat(original.format)) {
    warnOfRejected(document, warn);
    return { record: readOriginal(original.bytes, warn), isOriginal: true };
  }
  warn('A document that did not come from MARC gets a minimal record.');
  for (const uri of otherSubjects.filter(isUri))
    warn('A subject that is only a URI, in none of the chosen vocabularies, is left out.', uri);
  return { record: minimalRecord(document, new Date()), isOriginal: false };
}

function readable(field: MarcField): string {
  if (isControlField(field)) return `${field.tag}    ${field.text}`;
  const subfields = field.subfields.map(([code, text]) => `$${code} ${text}`);
  return [field.tag, field.indicators.replaceAll(' ', '#'), ...subfields].join(' ');
}

function marcWrite<Part>(
  program: string,
  encode: (record: MarcRecord, warn: Warn) => Part,
): SubjectWriter<Part>['write'] {
  return (document, warn) => {
    const { record, isOriginal } = recordOf(document, warn);
    const additions = new Additions(record.fields, program);
    let added = 0;
    // An original has its own subjects already, perhaps under another label or an earlier URI.
    for (const subject of document.subjects.filter(({ isInRecord }) => !(isOriginal && isInRecord)))
      if (additions.subject(subject) && !subject.isInRecord) added++;
    for (const text of document.record.keywords)
      if (!document.rejected.includes(text)) additions.keyphrase({ text });
    const { fields, made } = additions;
    const leader = leaderFrom(record.leader);
    const part = encode({ leader, fields }, warn);
    const preview = (): { lines: { text: string; isNew?: boolean }[] } => ({
      lines: [
        { text: `LDR    ${part instanceof Buffer ? part.toString('latin1', 0, leader.length) : leader}` },
        ...fields.map((field) => ({ text: readable(field), isNew: made.has(field) })),
      ],
    });
    return { part, added, preview };
  };
}

export const marcBinaryWriter = (program: string): SubjectWriter<Buffer> => ({
  write: marcWrite(program, recordAsBinary),
  join: (records) => records,
});

function checkedXml(record: MarcRecord, warn: Warn): string {
  for (const { tag, text, indicators, subfields } of record.fields) {
    if ((text + indicators + subfields.join()).search(NOT_XML) >= 0)
      warn('A control character, which XML cannot hold, becomes a space. Binary MARC keeps it.', tag);
    if (indicators.length > 2)
      warn(
        'Text before a field’s first subfield, which MARCXML cannot hold, is left out. Binary MARC keeps it.',
        tag,
      );
  }
  return recordAsXml(record);
}

export const marcXmlWriter = (program: string): SubjectWriter<string> => ({
  write: marcWrite(program, checkedXml),
  *join(records) {
    yield '<?xml version="1.0" encoding="UTF-8"?>\n<collection xmlns="http://www.loc.gov/MARC21/slim">\n';
    yield* records;
    yield '</collection>\n';
  },
});
