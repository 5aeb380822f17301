import { FileDown, Network, Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useCall } from '../../bridge/queries';
import { Button } from '../../components/Button';
import { Select } from '../../components/fields';
import { EmptyState, ErrorState } from '../../components/States';
import { useWorkspace } from '../shell/workspace-context';
import { ImportVocabularyDialog } from './ImportVocabularyDialog';
import { SettingsDialog } from './SettingsDialog';
import { VocabularyView } from './VocabularyView';
import './vocabularies.css';

export function VocabulariesScreen(): ReactNode {
  const { place, chooseVocabularyFile } = useWorkspace();
  const list = useCall('vocabulary.list', {});
  const [isCreating, setCreating] = useState(false);
  if (list.error)
    return (
      <ErrorState title="The vocabularies could not be read" error={list.error} onRetry={list.refetch} />
    );
  if (!list.data) return null;
  const vocabularies = list.data;
  const vocabulary = vocabularies.find(({ id }) => id === place.id) ?? vocabularies.at(0);

  const buttons = (variant?: 'primary'): ReactNode => (
    <>
      <Button variant={variant} icon={Plus} onPress={() => setCreating(true)}>
        New vocabulary…
      </Button>
      <Button icon={FileDown} onPress={chooseVocabularyFile}>
        Import…
      </Button>
    </>
  );

  return (
    <>
      <div className="toolbar vocabulary-toolbar">
        <h1>Vocabularies</h1>
        {vocabulary && (
          <Select
            label="Vocabulary"
            hideLabel
            value={String(vocabulary.id)}
            options={vocabularies.map(({ id, name }) => [String(id), name])}
            onChange={(id) => place.go({ id: Number(id) })}
          />
        )}
        <div className="grow" />
        {vocabulary && buttons()}
      </div>
      {vocabulary ? (
        <VocabularyView key={vocabulary.id} vocabulary={vocabulary} />
      ) : (
        <EmptyState icon={Network} title="Start a vocabulary" actions={buttons('primary')}>
          Grow a thesaurus from your keywords, or bring one that you have: a SKOS file, a spreadsheet, an
          outline or a plain list of terms.
        </EmptyState>
      )}
      {isCreating && <SettingsDialog onClose={() => setCreating(false)} />}
      {place.toImport && (
        <ImportVocabularyDialog key={place.toImport} path={place.toImport} vocabularies={vocabularies} />
      )}
    </>
  );
}
