import { FileDown, FilePlus, FolderPlus, Hourglass } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button } from '../../components/Button';
import { counted } from '../../components/format';
import { Progress } from '../../components/Progress';
import { EmptyState } from '../../components/States';
import { ImportReportPanel } from '../importing/ImportReportPanel';
import { UnfinishedImport } from '../importing/UnfinishedImport';
import { useWorkspace } from '../shell/workspace-context';
import { CorpusView } from './CorpusView';
import './corpora.css';

export function CorporaScreen(): ReactNode {
  const { corpora, importer, draft } = useWorkspace();
  const [chosen, choose] = useState(importer.finished?.report.corpus ?? draft.settings?.target.corpus);
  const [seen, setSeen] = useState(importer.finished);
  if (importer.finished !== seen) {
    setSeen(importer.finished);
    // An import that read nothing makes no corpus, and the one in view stays.
    const report = importer.finished?.report;
    if (report && report.added + report.unchanged > 0) choose(report.corpus);
  }
  const corpus = corpora.find(({ name }) => name === chosen) ?? corpora.at(0);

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
        {corpus && importButtons()}
      </div>
      {importer.finished ? (
        <ImportReportPanel {...importer.finished} />
      ) : (
        !importer.job && <UnfinishedImport />
      )}
      {corpus ? (
        <div className="corpora">
          <ul className="corpus-list" aria-label="Corpora">
            {corpora.map(({ name, documents }) => (
              <li key={name}>
                <Button
                  variant="quiet"
                  className="two-line"
                  aria-current={name === corpus.name}
                  onPress={() => choose(name)}
                >
                  <strong className="clip" title={name}>
                    {name}
                  </strong>
                  <small>{counted(documents, 'document')}</small>
                </Button>
              </li>
            ))}
          </ul>
          <CorpusView key={corpus.name} corpus={corpus} />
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
