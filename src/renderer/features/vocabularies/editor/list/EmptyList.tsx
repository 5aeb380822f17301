import { ListFilter, Network, Plus, SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../../../components/Button';
import { EmptyState } from '../../../../components/States';
import { useVocabulary } from '../../vocabulary-context';
import { useDesk } from '../desk';
import { useStore } from '../store';

export function EmptyList(): ReactNode {
  const { overview } = useVocabulary();
  const { outline, namer } = useDesk();
  const { layout, filter } = useStore(outline, (state) => state);
  if (layout === 'search') {
    return (
      <EmptyState icon={SearchX} title="Nothing has that name">
        Search finds the starts of words in any label, a notation, or a whole URI.
      </EmptyState>
    );
  }
  if (layout === 'groups') {
    const start = <Button onPress={() => namer.begin('collection')}>Add a collection</Button>;
    return <EmptyState icon={Network} title="No schemes or collections" actions={start} />;
  }
  const start = (
    <Button variant="primary" icon={Plus} onPress={() => namer.begin('top')}>
      Add a concept
    </Button>
  );
  if (overview.concepts + overview.deprecated === 0) {
    return (
      <EmptyState icon={Network} title="No concepts yet" actions={start}>
        Type or paste a list of names, or draw them from your keywords on the Grow tab.
      </EmptyState>
    );
  }
  const widen = (): void => outline.show({ filter: { ...filter, scheme: null, status: 'all' } });
  return (
    <EmptyState
      icon={ListFilter}
      title="The filter hides every concept"
      actions={<Button onPress={widen}>Show all</Button>}
    />
  );
}
