import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { ConceptDocument, ConceptDocuments, Holder } from '../../../../contract/concept-usage';
import type { Table } from '../../../../contract/results';
import { allRows } from '../../../bridge/all-rows';
import { call } from '../../../bridge/call';
import { useCall } from '../../../bridge/queries';
import { Button, IconButton } from '../../../components/Button';
import { counted, formatCount } from '../../../components/format';
import { provenanceOf } from '../../../components/provenance';
import { ReaderDialog } from '../../../components/ReaderDialog';
import { ExportMenu } from '../../../components/results/ExportMenu';
import { Refusal } from '../editor/form/Field';
import { useVocabulary } from '../vocabulary-context';
import './usage.css';

const COLUMNS = ['id', 'title', 'concept', 'uri', 'state', 'suggested by', 'score', 'decided by', 'when'];

const tableOf = (documents: ConceptDocument[]): Table => ({
  columns: documents.some(({ assignments }) => assignments.length > 0) ? COLUMNS : COLUMNS.slice(0, 2),
  rows: documents.flatMap(({ id, title, assignments }) =>
    assignments.length === 0
      ? [[id, title]]
      : assignments.map(({ label, uri, state, suggestedBy, score, decidedBy, at }) => {
          return [id, title, label, uri, state, suggestedBy, score, decidedBy, at];
        }),
  ),
});

interface Props {
  of: Holder;
  name: string;
  pageSize: number;
  /** What stands between the count and the list. */
  children?: (documents: ConceptDocuments) => ReactNode;
}

/** The documents that have a subject, a page at a time. Each opens in the reader. */
export function DocumentList({ of, name, pageSize, children }: Props): ReactNode {
  const { vocabulary, language } = useVocabulary();
  const [wanted, setOffset] = useState(0);
  const [reading, setReading] = useState<ConceptDocument | null>(null);
  const asked = { vocabulary: vocabulary.id, language, of };
  const input = { ...asked, offset: wanted, limit: pageSize };
  // Reviewing on another screen changes the answer.
  const { data, error } = useCall('usage.documents', input, { keepPrevious: true, isFleeting: true });
  if (data && wanted > 0 && wanted >= data.total) setOffset(0);
  if (!data) return <Refusal>{error?.message}</Refusal>;
  const { total, rows, awaiting } = data;
  const last = Math.min(wanted + pageSize, total);
  const namesConcepts = 'uri' in of && of.withNarrower;

  return (
    <div className="usage-documents">
      <div className="row">
        <p className="grow">
          {total > 0 ? (
            <strong>{counted(total, 'document')}</strong>
          ) : (
            <span className="muted">No document is indexed with it.</span>
          )}
          {awaiting > 0 && <small> Suggested for {counted(awaiting, 'other')}, awaiting review.</small>}
        </p>
        {total > 0 && (
          <ExportMenu
            label="Export its documents"
            name={`Documents of ${name}`}
            table={async () =>
              tableOf(await allRows((page) => call('usage.documents', { ...asked, ...page })))
            }
          />
        )}
      </div>
      {children?.(data)}
      {total > 0 && (
        <ul aria-label="Documents">
          {rows.map((row) => (
            <li key={row.number}>
              <Button variant="quiet" onPress={() => setReading(row)}>
                <bdi className="clip" title={row.name}>
                  {row.name}
                </bdi>
                {row.assignments.map((one) => (
                  <small key={one.uri}>
                    {namesConcepts && `${one.label}: `}
                    {provenanceOf(one)}
                  </small>
                ))}
              </Button>
            </li>
          ))}
        </ul>
      )}
      {total > pageSize && (
        <div className="row">
          <small className="grow tabular" aria-live="polite">
            {formatCount(wanted + 1)}–{formatCount(last)} of {formatCount(total)}
          </small>
          <IconButton
            icon={ChevronLeft}
            label="Previous documents"
            onPress={() => setOffset((wanted || Math.ceil(total / pageSize) * pageSize) - pageSize)}
          />
          <IconButton icon={ChevronRight} label="Next documents" onPress={() => setOffset(last % total)} />
        </div>
      )}
      {reading && (
        <ReaderDialog title={reading.name} number={reading.number} onClose={() => setReading(null)} />
      )}
    </div>
  );
}
