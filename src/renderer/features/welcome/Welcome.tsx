import { FileDown, FilePlus, FolderOpen, X } from 'lucide-react';
import type { ReactNode } from 'react';
import icon from '../../../../resources/icon.svg';
import type { RecentProject } from '../../../contract/shell';
import { Button, IconButton } from '../../components/Button';
import type { ProjectActions } from '../shell/useProjectActions';
import './welcome.css';

export function Welcome({
  recent,
  actions,
}: {
  recent: RecentProject[];
  actions: ProjectActions;
}): ReactNode {
  return (
    <main className="welcome">
      <div className="welcome-start">
        <img src={icon} alt="" width={52} height={52} />
        <h1>Headword</h1>
        <p className="welcome-lead">
          Find a collection’s keywords and trends, grow them into a thesaurus, and index with it. Everything
          stays on this computer.
        </p>
        <div className="row">
          <Button variant="primary" autoFocus onPress={actions.openSample}>
            Try the sample
          </Button>
          <Button icon={FilePlus} onPress={() => void actions.create()}>
            New project…
          </Button>
          <Button icon={FolderOpen} onPress={() => actions.open()}>
            Open project…
          </Button>
        </div>
        <div className="welcome-drop">
          <FileDown aria-hidden />
          <p>
            <strong>Or drop a collection on this window</strong>
            <br />
            PDFs, Word or text files, or an export from a database or catalogue.
          </p>
        </div>
      </div>
      {recent.length > 0 && (
        <section className="welcome-recent" aria-labelledby="recent-heading">
          <h2 id="recent-heading" className="section-heading">
            Recent projects
          </h2>
          <ul>
            {recent.map(({ path, name, missing }) => (
              <li key={path} className="row">
                <Button variant="quiet" className="two-line grow" onPress={() => actions.open(path)}>
                  <span className="clip">
                    <strong>{name}</strong> {missing && <span className="badge">not found</span>}
                  </span>
                  <small className="clip" title={path}>
                    {path}
                  </small>
                </Button>
                <IconButton
                  icon={X}
                  label={`Remove ${name} from this list`}
                  onPress={() => actions.forget(path)}
                />
              </li>
            ))}
          </ul>
        </section>
      )}
    </main>
  );
}
