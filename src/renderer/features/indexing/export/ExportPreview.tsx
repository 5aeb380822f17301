import { ChevronLeft, ChevronRight, Download, SearchX } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import type { SubjectExport, SubjectExportReport, SubjectPreview } from '../../../../contract/subject-export';
import { useCall } from '../../../bridge/queries';
import { Button, IconButton } from '../../../components/Button';
import { counted, formatCount } from '../../../components/format';
import { useExportCommand } from '../../../components/results/useExportCommand';
import { EmptyState, ErrorState } from '../../../components/States';
import { Warnings } from '../../vocabularies/Warnings';

/** Decisions at the desk change these answers, so none outlasts the tab. */
const LIVE = { keepPrevious: true, isFleeting: true };

interface Props {
  request: SubjectExport;
  isSaving: boolean;
  onExport: () => void;
  children: ReactNode;
}

function summaryOf({ numbers, gained, added }: SubjectExportReport): string {
  const documents = counted(numbers.length, 'document');
  if (added === 0) return `${documents}, with no new subjects`;
  return `${documents}, with ${counted(added, 'new subject')}${gained < numbers.length ? ` in ${formatCount(gained)} of them` : ''}`;
}

export function ExportPreview({ request, isSaving, onExport, children }: Props): ReactNode {
  const [step, setStep] = useState<number | null>(null);
  const survey = useCall('subjects.survey', request, LIVE);
  const numbers = survey.data?.numbers ?? [];
  const at = Math.min(step ?? survey.data?.firstGain ?? 0, numbers.length - 1);
  const preview = useCall('subjects.preview', at < 0 ? null : { ...request, number: numbers[at] }, LIVE);
  const isEmpty = survey.data !== undefined && at < 0;
  const failed = survey.error ? survey : preview.error && !survey.isFetching ? preview : null;
  useExportCommand(!isEmpty && !isSaving, onExport);
  const written = useRef<HTMLDivElement>(null);
  // Subjects come late in a record, often out of view.
  useEffect(() => {
    written.current?.querySelector('ins')?.scrollIntoView({ block: 'center' });
  }, [preview.data]);

  return (
    <section
      className="export-preview"
      aria-label="Preview"
      aria-busy={survey.isFetching || preview.isFetching}
    >
      <div className="row">
        <h2 className="grow" aria-live="polite">
          {survey.data ? summaryOf(survey.data) : !survey.error && 'Counting the subjects…'}
        </h2>
        <Button
          variant="primary"
          icon={Download}
          isPending={isSaving}
          isDisabled={isEmpty}
          onPress={onExport}
        >
          Export…
        </Button>
      </div>
      {children}
      {survey.data && <Warnings warnings={[...survey.data.errors, ...survey.data.warnings]} />}
      {failed ? (
        <ErrorState title="There is no preview" error={failed.error} onRetry={failed.refetch} />
      ) : isEmpty ? (
        <EmptyState icon={SearchX} title="There is nothing to export">
          {request.onlyGained
            ? 'No document gains a subject. Accept some on the Review tab, or include unreviewed suggestions.'
            : 'Choose other documents, or loosen the filter.'}
        </EmptyState>
      ) : (
        preview.data && (
          <div className="export-record">
            <div className="row">
              <IconButton
                icon={ChevronLeft}
                label="Previous document"
                onPress={() => setStep((at || numbers.length) - 1)}
              />
              <span className="nowrap tabular" aria-live="polite">
                {formatCount(at + 1)} of {formatCount(numbers.length)}
              </span>
              <IconButton
                icon={ChevronRight}
                label="Next document"
                onPress={() => setStep((at + 1) % numbers.length)}
              />
              <bdi className="clip grow">{preview.data.title || preview.data.id}</bdi>
            </div>
            <div
              ref={written}
              className="export-content"
              role="region"
              aria-label="As it will be written"
              tabIndex={0}
            >
              <Content content={preview.data.content} />
            </div>
          </div>
        )
      )}
    </section>
  );
}

function Content({ content }: Pick<SubjectPreview, 'content'>): ReactNode {
  if ('lines' in content)
    return content.lines.map(({ text, isNew, isHeading }, at) =>
      isHeading ? (
        <h3 key={at}>{text}</h3>
      ) : (
        <p key={at}>
          {isNew ? (
            <ins>
              <span className="badge">new</span>
              {text}
            </ins>
          ) : (
            text
          )}
        </p>
      ),
    );
  if (content.rows.length === 0) return <p className="muted">This document has no subject, and so no row.</p>;
  return (
    <table>
      <thead>
        <tr>
          {content.columns.map((name) => (
            <th key={name} scope="col">
              {name}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {content.rows.map((row, at) => (
          <tr key={at}>
            {row.map((cell, column) => (
              <td key={column}>{[cell].flat().join('; ')}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
