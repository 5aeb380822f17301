import { FileDown, FilePlus, FolderPlus, Hourglass } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Narrowing } from '../../../contract/narrowing';
import { Button } from '../../components/Button';
import { narrowingOf } from '../../components/conditions';
import { counted } from '../../components/format';
import { Progress } from '../../components/Progress';
import { EmptyState } from '../../components/States';
import { CorpusActions } from '../curation/CorpusActions';
import { useChangedCorpus } from '../curation/changed-corpus';
import { ImportReportPanel } from '../importing/ImportReportPanel';
import { UnfinishedImport } from '../importing/UnfinishedImport';
import { useWorkspace } from '../shell/workspace-context';
import { CorpusView, type View } from './CorpusView';
import { Facets } from './Facets';
import { SavedFilters } from './SavedFilters';
import './corpora.css';

export function CorporaScreen(): ReactNode {
  const { corpora, askedCorpus, importer, draft } = useWorkspace();
  const [chosen, choose] = useState<string | number | undefined>(
    askedCorpus?.id ?? importer.finished?.report.corpus ?? draft.settings?.target.corpus,
  );
  const [narrowed, setNarrowed] = useState<{ corpus: number; by: Narrowing }>();
  const [view, setView] = useState<View>('documents');
  const [seen, setSeen] = useState(importer.finished);
  if (importer.finished !== seen) {
    setSeen(importer.finished);
    // An import that read nothing makes no corpus, and the one in view stays.
    const report = importer.finished?.report;
    if (report && report.added + report.unchanged > 0) choose(report.corpus);
  }
  const [answered, setAnswered] = useState(askedCorpus);
  if (askedCorpus && askedCorpus !== answered) {
    setAnswered(askedCorpus);
    choose(askedCorpus.id);
  }
  useChangedCorpus(choose);
  const named = corpora.find(({ id, name }) => id === chosen || name === chosen);
  const corpus = named ?? corpora.at(0);
  // From then on it is known by its id, which a renaming keeps.
  if (corpus && chosen !== corpus.id && (named || chosen === undefined)) choose(corpus.id);
  const set = corpus && {
    corpus: corpus.name,
    ...(narrowed?.corpus === corpus.id ? narrowed.by : { where: [] }),
  };
  const narrow = (by: Narrowing): void => setNarrowed(corpus && { corpus: corpus.id, by: narrowingOf(by) });

  const importButtons = (variant?: 'primary'): ReactNode => (
    <>
      <Button variant={variant} icon={FilePlus} onPress={() => importer.choose('documents')}>
        Import files…
      </Button>
      <Button icon={FolderPlus} onPress={() => importer.choose('folder')}>
        Import a folder…
      </Button>
    </>
  );

  return (
    <>
      <div className="toolbar">
        <h1 className="grow">Corpora</h1>
        <CorpusActions corpus={corpus} />
        {corpus && importButtons()}
      </div>
      {importer.finished ? (
        <ImportReportPanel {...importer.finished} />
      ) : (
        !importer.job && <UnfinishedImport />
      )}
      {corpus && set ? (
        <div className="corpora">
          <div className="corpus-side">
            <ul className="corpus-list" aria-label="Corpora">
              {corpora.map(({ id, name, documents }) => (
                <li key={id}>
                  <Button
                    variant="quiet"
                    className="two-line"
                    aria-current={name === corpus.name}
                    onPress={() => choose(id)}
                  >
                    <strong className="clip" title={name}>
                      {name}
                    </strong>
                    <small>{counted(documents, 'document')}</small>
                  </Button>
                </li>
              ))}
            </ul>
            <div key={corpus.id} className="corpus-filters">
              <SavedFilters set={set} onApply={narrow} />
              <Facets set={set} onChange={(where) => narrow({ ...set, where })} />
            </div>
          </div>
          <CorpusView
            key={corpus.id}
            corpus={corpus}
            set={set}
            onNarrow={narrow}
            view={view}
            onView={setView}
          />
        </div>
      ) : importer.job ? (
        <EmptyState
          icon={Hourglass}
          title="Reading your documents"
          actions={<Progress job={importer.job} inline />}
        >
          Each one is analysed once, now, so that finding keywords is quick. They will be listed here when the
          import ends.
        </EmptyState>
      ) : (
        <EmptyState icon={FileDown} title="Add your first corpus" actions={importButtons('primary')}>
          A corpus is a collection of documents. Drop PDFs, Word or text files on this window, or an export
          from a database or catalogue. Other fields, such as a subject or a year, are kept for filtering.
        </EmptyState>
      )}
    </>
  );
}
