import { useQueryClient } from '@tanstack/react-query';
import { useReducer } from 'react';
import type { CorpusSummary, DocumentSet } from '../../../contract/documents';
import type { Extracting } from '../../../contract/extraction';
import { TOPICS } from '../../../contract/keyphrases';
import { call } from '../../bridge/call';
import { useJob, type Job } from '../../bridge/useJob';
import { counted } from '../../components/format';
import { useNotices } from '../../components/Notices';
import { useChangedCorpus } from '../curation/changed-corpus';

export type KeyphraseTab = 'document' | 'methods' | 'corpus' | 'topics' | 'text' | 'models';

interface Place {
  tab: KeyphraseTab;
  /** Null only while the project has no corpus. */
  set: DocumentSet | null;
  /** The document in view, by its place in the set. */
  row: number;
  /** A method or model, as `Extractor.id`. Null is the default. */
  extractor: string | null;
  /** What was changed of each method's options. */
  options: Record<string, Record<string, unknown>>;
  k: number;
  compared: string[] | null;
  /** Null is the latest. */
  run: number | null;
  /** How many. */
  topics: number;
  pasted: { text: string; language: string | null };
}

/** Where a person is on the Keyphrases screen. It outlasts a visit to another screen, and so does a run. */
export interface KeyphrasePlace extends Place {
  go: (change: Partial<Place>) => void;
  job: Job | null;
  start: (set: DocumentSet, using: Extracting) => void;
}

const FIRST: Place = {
  tab: 'document',
  set: null,
  row: 0,
  extractor: null,
  options: {},
  k: 10,
  compared: null,
  run: null,
  topics: TOPICS.usual,
  pasted: { text: '', language: null },
};

export function useKeyphrasePlace(corpora: CorpusSummary[]): KeyphrasePlace {
  const client = useQueryClient();
  const { attempt, tell } = useNotices();
  const [job, run] = useJob();
  const [place, go] = useReducer((old: Place, change: Partial<Place>) => ({ ...old, ...change }), FIRST);
  const { set, k } = place;
  useChangedCorpus((corpus, formerName) => set?.corpus === formerName && go({ set: { ...set, corpus } }));

  async function start(over: DocumentSet, using: Extracting): Promise<void> {
    const work = run('Finding keyphrases', (options) =>
      call('keyphrases.run', { set: over, using, k }, options),
    );
    const made = await attempt('The keyphrases were not found', work);
    if (!made) return;
    await client.invalidateQueries({ queryKey: ['keyphrases.runs'] });
    go({ run: made.id });
    tell(`Found the keyphrases of ${counted(made.documents, 'document')}.`);
  }

  const isKept = corpora.some(({ name }) => name === set?.corpus);
  return {
    ...place,
    set: isKept ? set : corpora.length > 0 ? { corpus: corpora[0].name, where: [] } : null,
    go,
    job,
    start: (over, using) => void start(over, using),
  };
}
