import { ArrowRight, ListFilter, X } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { Tab, TabList, TabPanel, Tabs } from 'react-aria-components';
import type { Condition, CorpusSummary, DocumentOrder, DocumentSet } from '../../../contract/documents';
import { isNarrowed, searchOf, type Narrowing } from '../../../contract/narrowing';
import { Button, IconButton } from '../../components/Button';
import { describeConditions } from '../../components/conditions';
import { FilterBuilder } from '../../components/FilterBuilder';
import { Flyout } from '../../components/Flyout';
import { counted, formatCount, languageName } from '../../components/format';
import { useDocumentCount } from '../../components/useDocumentCount';
import { DuplicatesTab } from '../curation/DuplicatesTab';
import { useWorkspace } from '../shell/workspace-context';
import { DocumentBrowser } from './DocumentBrowser';
import { ExportDocuments } from './ExportDocuments';
import { Overview } from './Overview';
import { SaveFilterButton } from './SavedFilters';
import { SearchBox } from './SearchBox';

const LANGUAGES_NAMED = 3;

export type View = 'documents' | 'overview' | 'duplicates';

interface Props {
  corpus: CorpusSummary;
  set: DocumentSet;
  onNarrow: (narrowing: Narrowing) => void;
  view: View;
  onView: (view: View) => void;
}

export function CorpusView({ corpus, set, onNarrow, view, onView }: Props): ReactNode {
  const { name, description, documents, words, languages } = corpus;
  const { where, search } = set;
  const { draft, show } = useWorkspace();
  const [order, setOrder] = useState<DocumentOrder>();
  const firstTab = useRef<HTMLDivElement>(null);
  const matching = useDocumentCount(set);
  const filter = (where: Condition[]): void => onNarrow({ where, search });
  const clear = (): void => onNarrow({ where: [] });

  function findKeywords(): void {
    draft.change({ target: set });
    show('keywords');
  }

  function list(where: Condition[]): void {
    flushSync(() => {
      filter(where);
      onView('documents');
    });
    // The bar that had the focus has gone.
    firstTab.current?.focus();
  }

  return (
    <section className="corpus" aria-label={name}>
      <div className="corpus-summary">
        <div className="row">
          <h2 className="clip">{name}</h2>
          <span className="muted grow clip">
            {counted(words, 'word')} · {languages.slice(0, LANGUAGES_NAMED).map(languageName).join(', ')}
            {languages.length > LANGUAGES_NAMED && ` and ${languages.length - LANGUAGES_NAMED} more`}
          </span>
        </div>
        {description && <p className="muted">{description}</p>}
        <div className="row">
          <SearchBox
            corpus={name}
            search={searchOf(set)}
            onChange={(search) => onNarrow({ where, search })}
          />
          <Flyout
            title="Filter the documents"
            trigger={
              <Button icon={ListFilter} className="shrink">
                <span className="clip">{describeConditions(where) || 'Filter'}</span>
              </Button>
            }
          >
            <FilterBuilder corpus={name} where={where} onChange={filter} />
          </Flyout>
          {isNarrowed(set) && <IconButton icon={X} label="Clear the search and filter" onPress={clear} />}
          <span className="grow" />
          <ExportDocuments list={{ set, order }} isDisabled={matching === 0} />
          <Button variant="primary" isDisabled={matching === 0} onPress={findKeywords}>
            {isNarrowed(set) ? 'Find their keywords' : 'Find keywords'}
            <ArrowRight aria-hidden />
          </Button>
        </div>
      </div>
      <Tabs className="corpus-views" selectedKey={view} onSelectionChange={(key) => onView(key as View)}>
        <div className="tab-bar">
          <TabList aria-label="Views of the corpus">
            <Tab id="documents" ref={firstTab}>
              Documents
            </Tab>
            <Tab id="overview">Overview</Tab>
            <Tab id="duplicates">Duplicates</Tab>
          </TabList>
          <div className="row">
            <span className="muted clip corpus-count" role="status">
              {isNarrowed(set) && matching !== undefined && `${formatCount(matching)} of `}
              {counted(documents, 'document')}
              {search && (
                <>
                  {' '}
                  for <strong>{search}</strong>
                </>
              )}
            </span>
            <SaveFilterButton set={set} />
          </div>
        </div>
        <TabPanel id="documents">
          <DocumentBrowser list={{ set, order }} onOrder={setOrder} onClear={clear} />
        </TabPanel>
        <TabPanel id="overview">
          <Overview set={set} onOpen={list} onClear={clear} />
        </TabPanel>
        <TabPanel id="duplicates">
          <DuplicatesTab corpus={corpus} />
        </TabPanel>
      </Tabs>
    </section>
  );
}
