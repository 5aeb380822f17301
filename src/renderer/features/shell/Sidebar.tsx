import type { ReactNode } from 'react';
import { PALETTE_KEY, SCREENS, type ProjectFile, type ScreenId } from '../../../contract/shell';
import { sendCommand } from '../../bridge/useCommands';
import { Button } from '../../components/Button';
import { Progress } from '../../components/Progress';
import { keyName } from '../../components/shortcuts';
import { reportHeadline } from '../importing/ImportReportPanel';
import { SCREEN_VIEWS } from './screens';
import { useWorkspace } from './workspace-context';

export function Sidebar({ project, screen }: { project: ProjectFile; screen: ScreenId }): ReactNode {
  const { importer, installer, show } = useWorkspace();
  return (
    <nav className="sidebar" aria-label="Project">
      <div className="project-name" title={project.path}>
        <small>Project</small>
        <strong className="clip">{project.name}</strong>
      </div>
      {SCREENS.map(({ id, name }) => (
        <Button
          key={id}
          variant="quiet"
          className="sidebar-item"
          icon={SCREEN_VIEWS[id].icon}
          aria-current={id === screen ? 'page' : undefined}
          onPress={() => show(id)}
        >
          {name}
        </Button>
      ))}
      <div className="grow" />
      {importer.job && (
        <div className="sidebar-job">
          <Progress job={importer.job} />
        </div>
      )}
      {installer.job && screen !== 'downloads' && (
        <div className="sidebar-job">
          <Progress job={installer.job} />
        </div>
      )}
      {importer.finished && screen !== 'corpora' && (
        <div className="sidebar-job stack" role="status">
          <span>{reportHeadline(importer.finished.report)}</span>
          <Button onPress={() => show('corpora')}>See the report</Button>
        </div>
      )}
      <Button
        variant="quiet"
        className="sidebar-item sidebar-commands"
        onPress={() => sendCommand({ name: 'palette' })}
      >
        Commands
        <kbd>{keyName(`Ctrl+${PALETTE_KEY}`)}</kbd>
      </Button>
    </nav>
  );
}
