import { useState, type ReactNode } from 'react';
import type { ResourceDetail } from '../../../../contract/vocabulary';
import { useCall } from '../../../bridge/queries';
import { Button } from '../../../components/Button';
import { Choice } from '../../../components/fields';
import { useDesk } from '../editor/desk';
import { useVocabulary } from '../vocabulary-context';
import { DocumentList } from './DocumentList';
import { useExcluding } from './useExcluding';

const PAGE_SIZE = 5;

/** What a concept has to do with indexing: its documents, and whether it is suggested. */
export function UsagePanel({ resource }: { resource: ResourceDetail }): ReactNode {
  const { uri, label, kind, status, narrower } = resource;
  const { frame } = useDesk();
  const [withNarrower, setWithNarrower] = useState(false);
  const shareOut = (): void =>
    frame.set({ dialog: { kind: 'share-out', rows: [{ uri, label, kind, status, path: [uri] }] } });
  return (
    <section className="usage" aria-label="Indexing">
      <h3 className="section-heading">Indexing</h3>
      {status !== 'deprecated' && <NeverSuggest uri={uri} />}
      <DocumentList of={{ uri, withNarrower }} name={label} pageSize={PAGE_SIZE}>
        {({ total }) =>
          status === 'deprecated' && total > 0 ? (
            <div className="row">
              <p className="grow warning-text">{total === 1 ? 'It needs' : 'They need'} a new subject.</p>
              <Button onPress={shareOut}>Share out…</Button>
            </div>
          ) : (
            narrower.total > 0 && (
              <Choice checked={withNarrower} onChange={setWithNarrower}>
                With its narrower concepts
              </Choice>
            )
          )
        }
      </DocumentList>
    </section>
  );
}

function NeverSuggest({ uri }: { uri: string }): ReactNode {
  const { vocabulary, language } = useVocabulary();
  const { data = [] } = useCall('exclusions.covering', { vocabulary: vocabulary.id, language, uri });
  const change = useExcluding(vocabulary.id, language);
  const own = data.find((one) => one.uri === uri);
  const wider = data.find((one) => one.uri !== uri);
  return (
    <div>
      <Choice
        checked={data.length > 0}
        disabled={wider !== undefined}
        onChange={() => void change(own ? 'remove' : 'add', own ?? { by: 'concept', uri })}
      >
        Never suggest this concept{own?.by === 'branch' && ', or its narrower concepts'}
      </Choice>
      {wider && (
        <small>
          It is left out with the {wider.by} “<bdi>{wider.label}</bdi>”.
        </small>
      )}
    </div>
  );
}
