import { useQueryClient } from '@tanstack/react-query';
import { ArrowRight, ListFilter, SearchX, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Condition, CorpusSummary } from '../../../contract/documents';
import { call } from '../../bridge/call';
import { Button, IconButton } from '../../components/Button';
import { describeConditions } from '../../components/conditions';
import { FilterBuilder } from '../../components/FilterBuilder';
import { Flyout } from '../../components/Flyout';
import { counted, formatCount, languageName } from '../../components/format';
import { ConfirmDelete } from '../../components/Modal';
import { useNotices } from '../../components/Notices';
import { EmptyState } from '../../components/States';
import { useDocumentCount } from '../../components/useDocumentCount';
import { useWorkspace } from '../shell/workspace-context';
import { DocumentBrowser } from './DocumentBrowser';

const LANGUAGES_NAMED = 3;

export function CorpusView({ corpus }: { corpus: CorpusSummary }): ReactNode {
  const { name, description, documents, words, languages } = corpus;
  const { draft, importer, show } = useWorkspace();
  const { attempt } = useNotices();
  const client = useQueryClient();
  const [where, setWhere] = useState<Condition[]>([]);
  const [deletion, setDeletion] = useState<'asking' | 'running' | null>(null);
  const set = { corpus: name, where };
  const matching = useDocumentCount(set);

  async function remove(): Promise<void> {
    setDeletion('running');
    await attempt('The corpus was not deleted', call('corpora.delete', { corpus: name }));
    importer.dismissReport();
    await client.refetchQueries({ queryKey: ['corpora.list'] });
    void client.invalidateQueries();
    setDeletion(null);
  }

  function findKeywords(): void {
    draft.change({ target: set });
    show('keywords');
  }

  if (deletion === 'running') return <EmptyState icon={Trash2} title={`Deleting “${name}”…`} />;
  return (
    <section className="corpus" aria-label={name}>
      <div className="corpus-summary">
        <div className="row">
          <h2 className="clip">{name}</h2>
          <span className="muted grow clip">
            {counted(words, 'word')} · {languages.slice(0, LANGUAGES_NAMED).map(languageName).join(', ')}
            {languages.length > LANGUAGES_NAMED && ` and ${languages.length - LANGUAGES_NAMED} more`}
          </span>
          <IconButton
            icon={Trash2}
            label="Delete this corpus"
            isDisabled={importer.job !== null}
            onPress={() => setDeletion('asking')}
          />
        </div>
        {description && <p className="muted">{description}</p>}
        <div className="row">
          <Flyout
            title="Filter the documents"
            trigger={
              <Button icon={ListFilter} className="shrink">
                <span className="clip">{describeConditions(where) || 'Filter'}</span>
              </Button>
            }
          >
            <FilterBuilder corpus={name} where={where} onChange={setWhere} />
          </Flyout>
          <span className="muted grow nowrap" role="status">
            {where.length > 0 && matching !== undefined && `${formatCount(matching)} of `}
            {counted(documents, 'document')}
          </span>
          <Button variant="primary" isDisabled={matching === 0} onPress={findKeywords}>
            {where.length > 0 ? 'Find their keywords' : 'Find keywords'}
            <ArrowRight aria-hidden />
          </Button>
        </div>
      </div>
      {matching === 0 && where.length > 0 ? (
        <EmptyState
          icon={SearchX}
          title="No document matches this filter"
          actions={<Button onPress={() => setWhere([])}>Clear the filter</Button>}
        >
          A document must meet every condition. Choose more values, or fewer fields.
        </EmptyState>
      ) : (
        <DocumentBrowser key={JSON.stringify(where)} set={set} />
      )}
      {deletion === 'asking' && (
        <ConfirmDelete
          title={`Delete “${name}”?`}
          onClose={() => setDeletion(null)}
          onConfirm={() => void remove()}
        >
          Its {counted(documents, 'document')} will be removed from this project, and saved runs will lose
          their passages from it. The files that you imported are not touched. This cannot be undone.
        </ConfirmDelete>
      )}
    </section>
  );
}
