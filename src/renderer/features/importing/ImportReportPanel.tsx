import { CircleAlert, CircleCheck, X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { ImportProblem, ImportReport } from '../../../contract/importing';
import { Button, IconButton } from '../../components/Button';
import { Select } from '../../components/fields';
import { counted, formatCount } from '../../components/format';
import { useWorkspace } from '../shell/workspace-context';
import { LEGACY_ENCODINGS } from './encodings';
import { FileOutcomes } from './FileOutcomes';
import { shortPath } from './short-path';
import type { FinishedImport } from './useImporter';

export const needsAttention = ({ cancelled, problems }: ImportReport): boolean =>
  cancelled || problems.length > 0;

export function reportHeadline({ corpus, added, unchanged, cancelled, errors }: ImportReport): string {
  return [
    cancelled && 'The import was cancelled.',
    `${added === 0 ? 'No documents' : counted(added, 'document')} added to “${corpus}”.`,
    unchanged > 0 && `${counted(unchanged, 'was', 'were')} there already.`,
    errors > 0 &&
      `${counted(errors, 'error')}${added + unchanged > 0 ? ': some of the material was left out' : ''}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

export function ImportReportPanel({ request, report }: FinishedImport): ReactNode {
  const { importer } = useWorkspace();
  const [encoding, setEncoding] = useState<string>(LEGACY_ENCODINGS[0][0]);
  const [showsFiles, setShowsFiles] = useState(false);
  const { problems } = report;
  const troubled = needsAttention(report);
  const Icon = troubled ? CircleAlert : CircleCheck;
  const unlisted = report.errors - problems.filter(({ severity }) => severity === 'error').length;

  return (
    <section className={troubled ? 'import-report troubled' : 'import-report'} aria-label="Import report">
      <div className="row">
        <Icon aria-hidden />
        <p className="grow" role="status">
          {reportHeadline(report)}
        </p>
        {report.cancelled && (
          <Button onPress={() => importer.start({ ...request, resume: true })}>Resume</Button>
        )}
        {problems.some(({ remedy }) => remedy === 'columns') && (
          <Button onPress={() => importer.revise(request)}>Choose the columns…</Button>
        )}
        {report.files.length > 1 && <Button onPress={() => setShowsFiles(true)}>See each file…</Button>}
        <IconButton icon={X} label="Dismiss the report" onPress={importer.dismissReport} />
      </div>
      {problems.length > 0 && <Problems problems={problems} paths={request.paths} />}
      {unlisted > 0 && <p>{counted(unlisted, 'more error is', 'more errors are')} not listed.</p>}
      {problems.some(({ remedy }) => remedy === 'encoding') && (
        <div className="row">
          <span>Read the files that are not Unicode as</span>
          <Select
            label="Encoding"
            hideLabel
            value={encoding}
            options={LEGACY_ENCODINGS}
            onChange={setEncoding}
          />
          <Button onPress={() => importer.start({ ...request, encoding })}>Import again</Button>
        </div>
      )}
      {showsFiles && (
        <FileOutcomes report={report} paths={request.paths} onClose={() => setShowsFiles(false)} />
      )}
    </section>
  );
}

function Problems({ problems, paths }: { problems: ImportProblem[]; paths: string[] }): ReactNode {
  return (
    <div className="plain-table import-problems" tabIndex={0} role="group" aria-label="Problems">
      <table>
        <thead>
          <tr>
            <th>Kind</th>
            <th>File</th>
            <th className="number">Line</th>
            <th>What happened</th>
          </tr>
        </thead>
        <tbody>
          {problems
            .toSorted((a, b) => a.severity.localeCompare(b.severity))
            .map(({ severity, file, line, message }, index) => (
              <tr key={index}>
                <td className={severity}>{severity === 'error' ? 'Error' : 'Note'}</td>
                <td title={file}>{shortPath(file, paths)}</td>
                <td className="number">{line !== undefined && formatCount(line)}</td>
                <td>{message}</td>
              </tr>
            ))}
        </tbody>
      </table>
    </div>
  );
}
