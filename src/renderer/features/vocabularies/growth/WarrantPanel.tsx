import type { ReactNode } from 'react';
import type { ConceptWarrant } from '../../../../contract/growth';
import { messageOf } from '../../../bridge/call';
import { useCall } from '../../../bridge/queries';
import { Button } from '../../../components/Button';
import { counted, formatCount, formatMoment } from '../../../components/format';
import { useWorkspace } from '../../shell/workspace-context';
import { useVocabulary } from '../vocabulary-context';
import { Quotations } from './Quotations';
import './growth.css';

export function WarrantPanel({ uri }: { uri: string }): ReactNode {
  const { vocabulary, language } = useVocabulary();
  const { place } = useWorkspace();
  const { data, error } = useCall('growth.warrant', { vocabulary: vocabulary.id, language, uri });
  const gather = (): void => place.go({ tab: 'grow', growing: { ...place.growing, section: 'warrant' } });
  return (
    <section className="warrant" aria-label="Literary warrant">
      <h3 className="section-heading">Literary warrant</h3>
      {error && <p className="warning-text">{messageOf(error)}</p>}
      {data?.length === 0 && (
        <p className="muted">
          None is recorded.
          <Button variant="link" onPress={gather}>
            Gather it from a corpus
          </Button>
        </p>
      )}
      {data?.map((warrant, i) => (
        <OneWarrant key={`${uri} ${i}`} warrant={warrant} isOpen={i === 0} />
      ))}
    </section>
  );
}

function OneWarrant({ warrant, isOpen }: { warrant: ConceptWarrant; isOpen: boolean }): ReactNode {
  const { origin, source, term, at, count, documents, searched, firstYear, through, quotations } = warrant;
  return (
    <details open={isOpen}>
      <summary>
        <strong>
          {formatCount(documents)} of {counted(searched, 'document')}
        </strong>
        <small>
          {counted(count, 'time')}
          {firstYear !== null && `, first in ${firstYear}`}
        </small>
        <small title={formatMoment(at)}>
          {origin === 'triage' ? `“${term}”, proposed by ${source}` : `Gathered from ${source}`}
          {through && `, for the former “${through}”`}
        </small>
      </summary>
      <Quotations quotations={quotations} />
    </details>
  );
}
