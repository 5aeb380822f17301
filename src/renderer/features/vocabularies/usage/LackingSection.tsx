import { CircleCheck } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Holder } from '../../../../contract/concept-usage';
import { useCall } from '../../../bridge/queries';
import { Button } from '../../../components/Button';
import { counted, formatCount } from '../../../components/format';
import { useNotices } from '../../../components/Notices';
import { ExportMenu } from '../../../components/results/ExportMenu';
import { EmptyState, ErrorState } from '../../../components/States';
import { useFold } from '../editor/form/Field';
import { SectionControls } from '../growth/SectionControls';
import { useVocabulary } from '../vocabulary-context';
import { DocumentList } from './DocumentList';

const PAGE_SIZE = 10;
const AT_FIRST = 100;
const CANDIDATE = 'Candidate';
const UNMATCHED = 'Names no concept';

interface Wanted {
  kind: typeof CANDIDATE | typeof UNMATCHED;
  name: string;
  language: string;
  documents: number;
  of: Holder;
}

/** The gaps that indexing has shown: candidates in use, and records' subjects that name no concept. */
export function LackingSection(): ReactNode {
  const { vocabulary, language, open, edit } = useVocabulary();
  const { attempt, tell } = useNotices();
  const input = { vocabulary: vocabulary.id, language };
  const { data, error, refetch } = useCall('usage.lacking', input, { isFleeting: true });
  const [place, setPlace] = useState(0);
  const rows: Wanted[] = [
    ...(data?.candidates ?? []).map(({ uri, label, documents }): Wanted => ({
      kind: CANDIDATE,
      name: label,
      language,
      documents,
      of: { uri },
    })),
    ...(data?.subjects.rows ?? []).map(({ written, ...rest }): Wanted => ({
      kind: UNMATCHED,
      name: written,
      ...rest,
      of: { written },
    })),
  ];
  const total = data ? data.candidates.length + data.subjects.total : 0;
  const [count, more] = useFold(rows.length, AT_FIRST, total);
  if (error) return <ErrorState title="The subjects could not be read" error={error} onRetry={refetch} />;
  if (!data) return null;
  if (rows.length === 0)
    return (
      <EmptyState icon={CircleCheck} title="Indexing has asked for nothing new">
        Concepts proposed in review will be listed here, with any subjects of your records that name no
        concept.
      </EmptyState>
    );
  const current = rows[Math.min(place, rows.length - 1)];
  const { of, name } = current;

  async function approve(): Promise<void> {
    const done = await attempt(
      'Nothing was changed',
      edit(
        'uri' in of
          ? { type: 'set-status', concepts: [of.uri], status: 'approved' }
          : { type: 'create', name: { text: name, language: current.language.replace(/^und$/, language) } },
      ),
    );
    if (done?.entry) tell(`Done: ${done.entry.description}.`);
  }

  return (
    <div className="lacking">
      <SectionControls>
        <small className="grow clip">
          {counted(data.candidates.length, 'candidate')} in use, and {counted(data.subjects.total, 'subject')}{' '}
          with no concept
        </small>
        <ExportMenu
          name={`What ${vocabulary.name} lacks`}
          table={() => ({
            columns: ['term', 'standing', 'documents'],
            rows: rows.map((row) => [row.name, row.kind, row.documents]),
          })}
        />
      </SectionControls>
      <div className="wanted">
        <ul aria-label="Wanted in indexing">
          {rows.slice(0, count).map((row, i) => (
            <li key={i}>
              <Button variant="quiet" aria-current={row === current} onPress={() => setPlace(i)}>
                <bdi className="grow clip">{row.name}</bdi>
                <span className="badge">{row.kind}</span>
                <span className="number">{formatCount(row.documents)}</span>
              </Button>
            </li>
          ))}
        </ul>
        {more}
      </div>
      <section className="stack" aria-label="Its documents">
        <div className="row">
          <h2 className="grow clip" title={name}>
            <bdi>{name}</bdi>
          </h2>
          {'uri' in of && <Button onPress={() => open(of.uri)}>Open in Concepts</Button>}
          {!/^https?:\/\//.test(name) && (
            <Button variant="primary" onPress={() => void approve()}>
              {'uri' in of ? 'Approve' : 'Add as a concept'}
            </Button>
          )}
        </div>
        <DocumentList key={JSON.stringify(of)} of={of} name={name} pageSize={PAGE_SIZE} />
      </section>
    </div>
  );
}
