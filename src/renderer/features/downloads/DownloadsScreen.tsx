import { FolderOpen } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { call } from '../../bridge/call';
import { useCall } from '../../bridge/queries';
import { Button } from '../../components/Button';
import { TextField } from '../../components/fields';
import { counted } from '../../components/format';
import { useNotices } from '../../components/Notices';
import { ErrorState } from '../../components/States';
import { useWorkspace } from '../shell/workspace-context';
import { Attempt } from './Attempt';
import { megabytes } from './megabytes';
import { ModelCard } from './ModelCard';
import './downloads.css';

export function DownloadsScreen(): ReactNode {
  const { data, error, refetch } = useCall('neural.list', {}, { isFleeting: true });
  const { job, source, install } = useWorkspace().installer;
  if (error) return <ErrorState title="The models could not be listed" error={error} onRetry={refetch} />;
  if (!data) return null;
  const { models, engineBytes, folder } = data;
  const toSpeedUp = engineBytes > 0 && models.find(({ state, summary }) => state === 'installed' && summary);
  return (
    <>
      <div className="toolbar">
        <h1>Downloads</h1>
      </div>
      <div className="downloads">
        <section className="stack loose" aria-labelledby="neural-models">
          <div className="stack">
            <h2 id="neural-models">Neural models</h2>
            <p>
              With one of these, Headword compares words by meaning as well as by spelling, so that{' '}
              <i>physician</i> finds <i>doctor</i>. They are optional, need no training, and run on this
              computer: your texts are never sent anywhere.
            </p>
          </div>
          <ul className="stack">
            {models.map((model) => (
              <ModelCard key={model.name} model={model} />
            ))}
          </ul>
          <p className="muted">
            Models come from Hugging Face, and only when you ask.
            {engineBytes > 0 &&
              ` The next download also fetches the engine that runs them quickly (ONNX Runtime, from npm; ${megabytes(engineBytes)}; licence: MIT). `}
            {toSpeedUp && !job && (
              <Button variant="link" onPress={() => void install(toSpeedUp.name)}>
                Fetch it now
              </Button>
            )}
          </p>
        </section>
        <div className="stack download-side">
          <OtherModel>{!models.some(({ name }) => name === source) && <Attempt withRetry />}</OtherModel>
          <Storage folder={folder} />
        </div>
      </div>
    </>
  );
}

function OtherModel({ children }: { children: ReactNode }): ReactNode {
  const { job, install } = useWorkspace().installer;
  const [name, setName] = useState('');

  async function chooseFolder(): Promise<void> {
    const paths = await call('files.choose', { kind: 'neural-model' });
    if (paths) await install(paths[0]);
  }

  return (
    <section className="stack" aria-labelledby="other-model">
      <h2 id="other-model">Another model, or no network</h2>
      <p className="muted">Copy a model’s folder from another computer, and install it from there.</p>
      <div className="row">
        <Button icon={FolderOpen} isPending={job !== null} onPress={() => void chooseFolder()}>
          Install from a folder…
        </Button>
      </div>
      <form
        className="row download-by-name"
        onSubmit={(event) => {
          event.preventDefault();
          if (!job && name.trim()) void install(name.trim()).then((done) => done && setName(''));
        }}
      >
        <TextField
          label="Or its name on Hugging Face"
          placeholder="publisher/model"
          value={name}
          onChange={setName}
        />
        <Button type="submit" isDisabled={!name.trim() || job !== null}>
          Download
        </Button>
      </form>
      <small>It must be a sentence-embedding model with ONNX weights. Read its licence first.</small>
      {children}
    </section>
  );
}

function Storage({ folder }: { folder: string }): ReactNode {
  const { data, refetch } = useCall('neural.cache', {}, { isFleeting: true });
  const { attempt } = useNotices();
  const clear = (): Promise<unknown> =>
    attempt('The saved work was not cleared', call('neural.clearCache', {})).then(() => refetch());
  return (
    <section className="stack" aria-labelledby="storage">
      <h2 id="storage">Storage</h2>
      <p className="muted">Models serve all your projects, and are kept in {folder}</p>
      {data && data.vectors > 0 && (
        <>
          <p className="muted">
            This project remembers what they made of {counted(data.vectors, 'text')} ({megabytes(data.bytes)}
            ), so as not to read them twice.
          </p>
          <div className="row">
            <Button onPress={() => void clear()}>Clear that</Button>
          </div>
        </>
      )}
    </section>
  );
}
