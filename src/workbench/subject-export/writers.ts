import { version } from '../../../package.json';
import type { SubjectExport } from '../../contract/subject-export';
import { dspaceCells, dspaceWriter } from '../../formats/subjects/dspace';
import type { SubjectWriter } from '../../formats/subjects/format';
import { marcBinaryWriter, marcXmlWriter } from '../../formats/subjects/marc/writers';
import { risWriter } from '../../formats/subjects/ris';
import { tableWriter } from '../../formats/subjects/tables';
import { annifShortTextWriter, annifWriter, keaWriter } from '../../formats/subjects/training-corpora';
import type { Project } from '../../project/project';
import { documentsOf } from '../corpora/document-sets';

const PROGRAM = `Headword ${version.split('.', 2).join('.')}`;

export function writerFor({ as, set, column, rowFor }: SubjectExport, project: Project): SubjectWriter {
  switch (as) {
    case 'marc':
      return marcBinaryWriter(PROGRAM);
    case 'marcxml':
      return marcXmlWriter(PROGRAM);
    case 'ris':
      return risWriter;
    case 'dspace':
      return dspaceWriter(column ?? ownColumn(project, documentsOf(project, set)[0]));
    case 'kea':
      return keaWriter();
    case 'annif':
      return annifWriter();
    case 'annif-tsv':
      return annifShortTextWriter;
    default:
      return tableWriter(as, rowFor);
  }
}

/** Only a column with no qualifier, since one such as dc.subject.ddc is for a scheme of its own. */
function ownColumn(project: Project, document: number | undefined): string {
  const cells = dspaceCells(document === undefined ? null : project.origins.original(document));
  const general = cells.filter(([name]) => /^dc\.subject(\[|$)/.test(name));
  return (general.find(([, cell]) => cell) ?? general[0])?.[0] ?? 'dc.subject';
}
