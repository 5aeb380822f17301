import { Plus, Search, X } from 'lucide-react';
import { useEffect, useRef, type KeyboardEvent, type ReactNode } from 'react';
import { Button, IconButton } from '../../../../components/Button';
import { keyName } from '../../../../components/shortcuts';
import { ErrorState } from '../../../../components/States';
import { ActionMenu } from '../../../../components/ActionMenu';
import { actionsFor } from '../actions';
import { useDesk } from '../desk';
import { useStore } from '../store';
import { ConceptList } from './ConceptList';
import { StatusBar } from './StatusBar';
import { ViewBar } from './ViewBar';

export function ListPane(): ReactNode {
  const { outline } = useDesk();
  const search = useStore(outline, (state) => state.search);
  const refusal = useStore(outline, (state) => state.refusal);
  const failure = useStore(outline, (state) => state.failure);
  const box = useRef<HTMLInputElement>(null);

  useEffect(() => {
    const onKey = (event: globalThis.KeyboardEvent): void => {
      if (event.key !== 'f' || !(event.ctrlKey || event.metaKey)) return;
      box.current?.focus();
      box.current?.select();
    };
    window.addEventListener('keydown', onKey);
    return () => window.removeEventListener('keydown', onKey);
  }, []);

  function onSearchKey(event: KeyboardEvent): void {
    if (event.nativeEvent.isComposing) return;
    if (event.key === 'Escape') outline.show({});
    else if (event.key === 'ArrowDown') outline.move((index) => (search ? 0 : index));
    else if (event.key === 'Enter' && search.trim()) {
      return outline.inTurn(async () => {
        await outline.place(0, 'only');
        const { cursor } = outline.state;
        if (!cursor) return;
        outline.focus();
        await outline.goTo(cursor.row.uri);
      });
    } else return;
    event.preventDefault();
    outline.focus();
  }

  return (
    <section className="list-pane" aria-label="Browse">
      <div className="row">
        <div className="search-box grow">
          <Search aria-hidden />
          <input
            ref={box}
            type="search"
            dir="auto"
            aria-label="Search the vocabulary"
            placeholder={`Search (${keyName('Ctrl+F')})`}
            maxLength={2000}
            value={search}
            onChange={(event) => outline.show({ search: event.target.value })}
            onKeyDown={onSearchKey}
          />
        </div>
        <NewMenu />
      </div>
      <ViewBar />
      {failure ? (
        <ErrorState title="The concepts could not be read" error={failure} onRetry={() => outline.reload()} />
      ) : (
        <ConceptList onSearch={() => box.current?.focus()} />
      )}
      {refusal && (
        <div className="refusal-bar" role="alert">
          <span className="grow">{refusal}</span>
          <IconButton icon={X} label="Dismiss" onPress={() => outline.set({ refusal: null })} />
        </div>
      )}
      <StatusBar />
    </section>
  );
}

function NewMenu(): ReactNode {
  const desk = useDesk();
  const { outline, namer } = desk;
  const chosen = useStore(outline, (state) => state.chosen);
  const [naming] = actionsFor([...chosen.values()], desk);
  const sections = [
    [
      ...(chosen.size === 1 ? naming.filter(({ label }) => label.startsWith('New')) : []),
      { label: 'New top concept', run: () => namer.begin('top') },
    ],
    (['collection', 'ordered-collection', 'scheme'] as const).map((kind) => ({
      label: `New ${kind.replace('-', ' ')}`,
      run: () => namer.begin(kind),
    })),
  ];
  return <ActionMenu label="New" sections={sections} trigger={<Button icon={Plus}>New</Button>} />;
}
