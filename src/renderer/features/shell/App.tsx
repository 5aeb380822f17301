import { useEffect, useState, type ReactNode } from 'react';
import { isProjectPath } from '../../../contract/conventions';
import type { ShellState } from '../../../contract/shell';
import { call } from '../../bridge/call';
import { useCommands } from '../../bridge/useCommands';
import { DropArea } from '../../components/DropArea';
import { Modal } from '../../components/Modal';
import { useNotices } from '../../components/Notices';
import { Progress } from '../../components/Progress';
import { replayTyping } from '../../components/typing';
import { CommandDialogs } from '../commands/CommandDialogs';
import { suggestCorpusName } from '../importing/corpus-name';
import { Welcome } from '../welcome/Welcome';
import { useProjectActions } from './useProjectActions';
import { Workspace } from './Workspace';
import './shell.css';

export function App(): ReactNode {
  const [state, setState] = useState<ShellState | null>(null);
  // A collection dropped on the welcome screen, waiting for the project that is being made for it.
  const [dropped, setDropped] = useState<{ project: string; paths: string[] } | null>(null);
  const { attempt } = useNotices();
  const actions = useProjectActions();

  useEffect(() => {
    const stop = window.headword.listen((event) => event.type === 'state' && setState(event.state));
    void attempt('The project could not be opened', call('shell.start', {}));
    return stop;
  }, [attempt]);

  useCommands((command) => {
    if (command.name === 'new') void actions.create();
    else if (command.name === 'open') actions.open(command.path);
    else if (command.name === 'sample') actions.openSample();
    else if (command.name === 'close') actions.close();
    else if (command.name === 'undo' || command.name === 'redo') replayTyping(command.name);
  });

  async function dropOnWelcome(paths: string[]): Promise<void> {
    const projectPath = paths.find(isProjectPath);
    if (projectPath) return actions.open(projectPath);
    const made = await actions.create(suggestCorpusName(paths));
    if (made) setDropped({ project: made.path, paths });
  }

  if (!state) return null;
  const { project, recent } = state;
  return (
    <>
      {project ? (
        <Workspace
          key={project.path}
          project={project}
          openProject={actions.open}
          toImport={dropped?.project === project.path ? dropped.paths : null}
          onImportBegun={() => setDropped(null)}
        />
      ) : (
        <>
          <Welcome recent={recent} actions={actions} />
          <CommandDialogs />
          <DropArea
            hint="Drop a collection to start a project with it"
            onDrop={(paths) => void dropOnWelcome(paths)}
          />
        </>
      )}
      {actions.job?.progress && (
        <Modal title="One moment" onClose={actions.job.cancel}>
          <Progress job={actions.job} />
        </Modal>
      )}
    </>
  );
}
