import { ChevronDown } from 'lucide-react';
import type { ReactNode } from 'react';
import type { DocumentSet } from '../../../contract/documents';
import { Button } from '../../components/Button';
import { Select } from '../../components/fields';
import { counted, formatCount } from '../../components/format';
import { NarrowingEditor } from '../../components/NarrowingEditor';
import { useWorkspace } from '../shell/workspace-context';

export function SetEditor({
  set,
  onChange,
}: {
  set: DocumentSet;
  onChange: (set: DocumentSet) => void;
}): ReactNode {
  const { corpora } = useWorkspace();
  return (
    <>
      <Select
        label="Corpus"
        value={set.corpus}
        options={corpora.map(({ name }) => [name, name] as const)}
        onChange={(corpus) => onChange({ corpus, where: [] })}
      />
      <NarrowingEditor
        key={set.corpus}
        corpus={set.corpus}
        value={set}
        onChange={(narrowing) => onChange({ corpus: set.corpus, ...narrowing })}
      />
    </>
  );
}

interface SetButtonProps {
  part: string;
  text: string;
  documents: number | undefined;
  locked: boolean;
}

export function SetButton({ part, text, documents, locked }: SetButtonProps): ReactNode {
  return (
    <Button className="set-button shrink" isDisabled={locked}>
      <span className="set-part">{part}</span>{' '}
      <strong className="clip" title={text}>
        {text}
      </strong>{' '}
      {documents !== undefined && (
        <span className="badge" title={counted(documents, 'document')}>
          {formatCount(documents)}
        </span>
      )}
      <ChevronDown aria-hidden />
    </Button>
  );
}

export function SetSize({ documents, ifNone }: { documents: number | undefined; ifNone: string }): ReactNode {
  return (
    <p role="status" className={documents === 0 ? 'warning-text' : 'muted'}>
      {documents === 0 ? ifNone : documents !== undefined && counted(documents, 'document')}
    </p>
  );
}
