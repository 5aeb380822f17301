import { FileNames } from './file-names';
import {
  countNew,
  oneLine,
  type NamedText,
  type Outgoing,
  type Subject,
  type SubjectWriter,
  type Warn,
} from './format';

const SHOWN_TEXT = 600;

const wholeText = ({ record }: Outgoing): string => [record.title, record.text].filter(Boolean).join('\n\n');
const opening = (text: string): string =>
  text.length > SHOWN_TEXT ? `${text.slice(0, SHOWN_TEXT).toWellFormed()}…` : text;

function warnOfGaps({ subjects, otherSubjects }: Outgoing, warn: Warn): void {
  if (subjects.length === 0) warn('A document has no subject, so it teaches nothing.');
  for (const other of otherSubjects)
    warn('A subject that is in none of the chosen vocabularies is left out.', other);
}

/** A text file for each document, and beside it a file with a line for each subject. */
function folderWriter(extension: string, lineOf: (subject: Subject) => string): SubjectWriter<NamedText[]> {
  const names = new FileNames();
  return {
    write(document, warn) {
      warnOfGaps(document, warn);
      const { record, subjects } = document;
      const [name, text] = [names.for(record.id), wholeText(document)];
      const lines = new Map(subjects.map((subject) => [lineOf(subject), !subject.isInRecord]));
      const part: NamedText[] = [
        [`${name}.txt`, `${text}\n`],
        [`${name}.${extension}`, [...lines.keys()].map((line) => `${line}\n`).join('')],
      ];
      return {
        part,
        added: countNew(subjects),
        preview: () => ({
          lines: [
            { text: part[1][0], isHeading: true },
            ...[...lines].map(([line, isNew]) => ({ text: line, isNew })),
            { text: part[0][0], isHeading: true },
            { text: opening(text) },
          ],
        }),
      };
    },
    join: (parts) => ({ files: Iterator.from(parts).flatMap((files) => files) }),
  };
}

export const keaWriter = (): SubjectWriter<NamedText[]> => folderWriter('key', ({ label }) => label);

export const annifWriter = (): SubjectWriter<NamedText[]> =>
  folderWriter('tsv', ({ uri, label }) => `<${uri}>\t${label}`);

export const annifShortTextWriter: SubjectWriter<string> = {
  write(document, warn) {
    warnOfGaps(document, warn);
    const text = oneLine(wholeText(document));
    const uris = document.subjects.map(({ uri }) => `<${uri}>`).join(' ');
    return {
      part: `${text}\t${uris}\n`,
      added: countNew(document.subjects),
      preview: () => ({ lines: [{ text: `${opening(text)}\t${uris}` }] }),
    };
  },
  join: (lines) => lines,
};
