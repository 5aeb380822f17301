import { ChevronsDownUp, Keyboard, ListFilter, Network, Plus, Search, SearchX, X } from 'lucide-react';
import { useEffect, useRef, type KeyboardEvent, type ReactNode } from 'react';
import { ToggleButton, ToggleButtonGroup } from 'react-aria-components';
import { Button, IconButton } from '../../../../components/Button';
import { Select } from '../../../../components/fields';
import { Flyout } from '../../../../components/Flyout';
import { counted, formatCount } from '../../../../components/format';
import { EmptyState, ErrorState } from '../../../../components/States';
import { useVocabulary } from '../../vocabulary-context';
import { ActionMenu, actionsFor } from '../ActionMenu';
import { keyName } from '../commands';
import { useDesk } from '../desk';
import { called } from '../marks';
import { useStore } from '../store';
import { ConceptList } from './ConceptList';
import type { Filter, Mode } from './outline';
import { MOST_HITS } from './sources';

const MODES: [Mode, string][] = [
  ['tree', 'Tree'],
  ['alphabetical', 'A–Z'],
  ['groups', 'Groups'],
];
const STATUSES: [Filter['status'], string][] = [
  ['current', 'All but the deprecated'],
  ['all', 'With deprecated'],
  ['candidate', 'Candidates only'],
  ['deprecated', 'Deprecated only'],
];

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
        <ConceptList onSearch={() => box.current?.focus()} whenEmpty={<Nothing />} />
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

function ViewBar(): ReactNode {
  const { overview } = useVocabulary();
  const { outline } = useDesk();
  const mode = useStore(outline, (state) => (state.search.trim() ? null : state.mode));
  const filter = useStore(outline, (state) => state.filter);
  const change = (part: Partial<Filter>): void => outline.show({ filter: { ...filter, ...part } });
  const scheme = overview.schemes.find(({ uri }) => uri === filter.scheme);
  const isOfConcepts = mode === 'tree' || mode === 'alphabetical';
  const chip = (name: string | undefined, cleared: Partial<Filter>): ReactNode => (
    <li className="chip">
      <span className="clip">{name}</span>
      <IconButton icon={X} label={`Remove the filter ${name}`} onPress={() => change(cleared)} />
    </li>
  );

  return (
    <>
      <div className="row">
        <ToggleButtonGroup
          className="view-modes"
          aria-label="View"
          selectedKeys={mode ? [mode] : []}
          onSelectionChange={([next]) => next && outline.show({ mode: next as Mode })}
        >
          {MODES.map(([id, name]) => (
            <ToggleButton key={id} id={id}>
              {name}
            </ToggleButton>
          ))}
        </ToggleButtonGroup>
        <div className="grow" />
        {mode === 'tree' && (
          <IconButton icon={ChevronsDownUp} label="Collapse all" onPress={() => outline.closeAll()} />
        )}
        {isOfConcepts && (
          <Flyout
            title="Filter and order"
            trigger={<IconButton icon={ListFilter} label="Filter and order" />}
          >
            <Select
              label="Scheme"
              value={filter.scheme ?? ''}
              options={[
                ['', 'All schemes'],
                ...overview.schemes.map(({ uri, label }) => [uri, label] as const),
              ]}
              onChange={(uri) => change({ scheme: uri || null })}
            />
            <Select
              label="Status"
              value={filter.status}
              options={STATUSES}
              onChange={(status) => change({ status })}
            />
            {mode === 'tree' && (
              <Select
                label="Order by"
                value={filter.order}
                options={[
                  ['label', 'Label'],
                  ['notation', 'Notation'],
                ]}
                onChange={(order) => change({ order })}
              />
            )}
          </Flyout>
        )}
      </div>
      {isOfConcepts && (scheme || filter.status !== 'current') && (
        <ul className="chips" aria-label="Filters">
          {scheme && chip(scheme.label, { scheme: null })}
          {filter.status !== 'current' && chip(new Map(STATUSES).get(filter.status), { status: 'current' })}
        </ul>
      )}
    </>
  );
}

function Nothing(): ReactNode {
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

function StatusBar(): ReactNode {
  const { overview } = useVocabulary();
  const { outline, namer, mover, frame } = useDesk();
  const { layout, total, chosen } = useStore(outline, (state) => state);
  const naming = useStore(namer, (state) => state.naming);
  const held = useStore(mover, (state) => state.held);

  function summary(): string {
    if (naming === 'sibling' || naming === 'child') return 'Enter adds it · Tab indents · Esc ends';
    if (held)
      return `${keyName('Ctrl+V')} ${held.adds ? 'also puts' : 'moves'} ${called(held.rows)} under the selection`;
    if (chosen.size > 1) return `${formatCount(chosen.size)} selected`;
    if (layout === 'search')
      return total < MOST_HITS ? counted(total, 'match', 'matches') : `The best ${total} matches`;
    if (layout === 'groups')
      return `${counted(overview.schemes.length, 'scheme')} · ${counted(overview.collections.length, 'collection')}`;
    return [
      counted(overview.concepts, 'concept'),
      overview.candidates > 0 && counted(overview.candidates, 'candidate'),
      overview.deprecated > 0 && `${formatCount(overview.deprecated)} deprecated`,
    ]
      .filter(Boolean)
      .join(' · ');
  }

  return (
    <div className="status-bar">
      <span className="grow clip" title={summary()}>
        {summary()}
      </span>
      <IconButton
        icon={Keyboard}
        label="Keys"
        onPress={() => frame.set({ dialog: { kind: 'keys', rows: [] } })}
      />
    </div>
  );
}
