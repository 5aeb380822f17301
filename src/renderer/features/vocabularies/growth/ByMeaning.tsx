import { useQuery, useQueryClient } from '@tanstack/react-query';
import { createContext, use, useState, type ReactNode } from 'react';
import type { JobProgress } from '../../../../contract/jobs';
import { callQuery } from '../../../bridge/queries';
import type { Job } from '../../../bridge/useJob';
import { Button } from '../../../components/Button';
import { Progress } from '../../../components/Progress';
import { useWorkspace } from '../../shell/workspace-context';
import { useVocabulary } from '../vocabulary-context';

const Note = createContext<ReactNode>(null);

/** Says why there are no proposals by meaning, if there are none. */
export function MeaningNote(): ReactNode {
  const note = use(Note);
  return note && <div className="meaning-note">{note}</div>;
}

interface Props {
  language: string;
  /** A vocabulary to map to. */
  other?: number;
  /** Triage goes on while the labels are read. A list of proposals must hold still, and so waits for them. */
  forTriage?: boolean;
  /** Gets the language in which the labels have been read, or null. */
  children: (byMeaning: string | null) => ReactNode;
}

/** Has the labels read for meaning, where a model is installed. */
export function ByMeaning({ language, other, forTriage = false, children }: Props): ReactNode {
  const { vocabulary } = useVocabulary();
  const { show } = useWorkspace();
  const client = useQueryClient();
  const [progress, setProgress] = useState<JobProgress>();
  const input = { of: vocabulary.id, language, other, forTriage };
  const options = callQuery('growth.meanings', input, { onProgress: setProgress, isFleeting: true });
  const { data, error, isFetching, refetch } = useQuery(options);
  const cancel = (): void => void client.cancelQueries({ queryKey: options.queryKey, exact: true });
  const job: Job = { title: 'Preparing proposals', progress, cancelling: false, cancel };
  if (isFetching && !forTriage)
    return (
      <div className="empty-state waiting">
        <Progress job={job} />
      </div>
    );

  const link = (text: string, onPress: () => unknown): ReactNode => (
    <Button variant="link" preventFocusOnPress onPress={() => void onPress()}>
      {text}
    </Button>
  );
  function note(): ReactNode {
    if (isFetching) return progress && <Progress job={job} inline />;
    if (error)
      return (
        <p>
          Nothing is proposed by meaning. {error.message} {link('Try again', refetch)}
        </p>
      );
    if (!data) return <p>Reading for meaning was stopped. {link('Continue', refetch)}</p>;
    return (
      data.lacksModel && (
        <p>To get proposals by meaning too, {link('download a model', () => show('downloads'))}.</p>
      )
    );
  }
  return <Note value={note()}>{children(data?.language ?? null)}</Note>;
}
