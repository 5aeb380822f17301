import { Check, Download } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { NeuralModel } from '../../../contract/neural';
import { Button } from '../../components/Button';
import { counted, languageName } from '../../components/format';
import { ConfirmDelete } from '../../components/Modal';
import { useWorkspace } from '../shell/workspace-context';
import { Attempt } from './Attempt';
import { megabytes } from './megabytes';

const PURPOSES = { embedding: 'Compares meanings', generation: 'Proposes keyphrases' };
const ACTIONS = {
  available: 'Download',
  interrupted: 'Continue',
  damaged: 'Download again',
  installed: 'Remove',
};
const LICENCES: Partial<Record<string, string>> = {
  'apache-2.0': 'Apache 2.0',
  mit: 'MIT',
  '': 'not stated',
};

export function ModelCard({ model }: { model: NeuralModel }): ReactNode {
  const { name, kind, languages, bytes, licence, summary, state } = model;
  const { job, source, install, remove } = useWorkspace().installer;
  const [isRemoving, setRemoving] = useState(false);
  const isInstalled = state === 'installed';
  const [ownName, publisher] = name.split('/').reverse();
  const names = languages.map(languageName).sort().join(', ');
  return (
    <li className="download-card stack" aria-label={ownName}>
      <div className="row">
        <h3 className="clip">{ownName}</h3>
        {isInstalled && (
          <span className="row download-installed">
            <Check aria-hidden /> Installed
          </span>
        )}
        {state === 'interrupted' && !job && <span className="badge">Partly downloaded</span>}
        {state === 'damaged' && <span className="warning-text">Its files are damaged</span>}
        <div className="grow" />
        {(state === 'interrupted' || state === 'damaged') && !job && (
          <Button variant="quiet" onPress={() => void remove(name)}>
            Discard
          </Button>
        )}
        {/* One button throughout, so that it keeps the focus. */}
        <Button
          icon={isInstalled ? undefined : Download}
          isPending={job !== null}
          onPress={() => (isInstalled ? setRemoving(true) : void install(name))}
        >
          {ACTIONS[state]}
        </Button>
      </div>
      {summary && <p>{summary}</p>}
      <p className="muted">
        {[
          PURPOSES[kind],
          languages.length > 3 ? counted(languages.length, 'language') : names || 'Languages not stated',
          megabytes(bytes),
          `Licence: ${LICENCES[licence] ?? licence}`,
          ...(publisher ? [`From ${publisher}`] : []),
        ].join(' · ')}
      </p>
      {languages.length > 3 && (
        <details>
          <summary>Its languages</summary>
          <p className="muted">{names}</p>
        </details>
      )}
      {source === name && <Attempt withRetry={isInstalled} />}
      {isRemoving && (
        <ConfirmDelete
          title={`Remove “${ownName}”?`}
          action="Remove"
          onClose={() => setRemoving(false)}
          onConfirm={() => void remove(name)}
        >
          It is removed for all your projects. Their results stay, but whatever uses this model will need it
          installed again.
        </ConfirmDelete>
      )}
    </li>
  );
}
