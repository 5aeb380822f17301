import type { UseQueryResult } from '@tanstack/react-query';
import { CircleAlert, Info } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { ImportPreview, Reading } from '../../../contract/importing';
import { Select } from '../../components/fields';
import { counted, formatCount } from '../../components/format';
import { ColumnMapping } from './ColumnMapping';
import { shortPath } from './short-path';

interface Props {
  preview: UseQueryResult<ImportPreview>;
  paths: string[];
  choices: NonNullable<Reading['columns']>;
  onChoices: (choices: Props['choices']) => void;
}

function describeFiles({ types, passedOver }: ImportPreview): string {
  const total = types.reduce((sum, { files }) => sum + files, 0);
  const kinds = types.map(
    ({ extension, files }) => `${formatCount(files)} ${extension.toUpperCase() || 'plain'}`,
  );
  const others = passedOver > 0 ? ` ${counted(passedOver, 'file')} of another type will be passed over.` : '';
  return total === 0
    ? 'No file here can be imported.'
    : `${counted(total, 'file')}: ${kinds.join(', ')}.${others}`;
}

const describeLayout = ({ file, format, alike }: ImportPreview['layouts'][number], paths: string[]): string =>
  `${shortPath(file, paths)} (${format})${alike > 0 ? ` and ${counted(alike, 'file')} like it` : ''}`;

export function ImportPreviewPane({ preview: { data, error }, paths, ...mapping }: Props): ReactNode {
  const [file, setFile] = useState('');
  const layout = data?.layouts.find((other) => other.file === file) ?? data?.layouts.at(0);
  const problems = data?.problems.filter(({ remedy }) => remedy !== 'date-order') ?? [];
  const isOneFile = data?.types.length === 1 && data.types[0].files === 1 && data.passedOver === 0;
  return (
    <section className="import-preview" aria-label="Preview">
      {!data && (
        <p className={error ? 'warning-text' : 'muted'}>{error?.message ?? 'Looking at the files…'}</p>
      )}
      {data && !(isOneFile && layout) && <p>{describeFiles(data)}</p>}
      {problems.length > 0 && (
        <ul className="preview-problems" aria-label="Problems" tabIndex={0}>
          {problems.map(({ file, line, severity, message }, index) => (
            <li key={index} className={severity}>
              {severity === 'error' ? <CircleAlert aria-label="Error" /> : <Info aria-label="Note" />}
              <span>
                <strong>
                  {shortPath(file, paths)}
                  {line !== undefined && `, line ${line}`}:
                </strong>{' '}
                {message}
              </span>
            </li>
          ))}
        </ul>
      )}
      {data && layout && data.layouts.length > 1 && (
        <Select
          label="Columns of"
          value={layout.file}
          options={data.layouts.map((other) => [other.file, describeLayout(other, paths)])}
          onChange={setFile}
        />
      )}
      {data && layout && data.layouts.length === 1 && !isOneFile && (
        <h3 className="section-heading clip">Columns of {describeLayout(layout, paths)}</h3>
      )}
      {layout && <ColumnMapping key={layout.file} layout={layout} {...mapping} />}
      {data?.hasFullTexts && !layout && (
        <p className="muted">
          Each file becomes one document, and its subfolder a field that you can filter on. If you have
          records for them, such as a Zotero export, import those together with the files to get their titles
          and dates.
        </p>
      )}
    </section>
  );
}
