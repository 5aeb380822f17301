import { useEffect, useMemo, useState } from 'react';
import { STARTING_K } from '../../../contract/conventions';
import type { CorpusSummary } from '../../../contract/documents';
import { isNarrowed } from '../../../contract/narrowing';
import { selectionSettings, type SelectionSettings } from '../../../contract/selection';
import { call, isCancelled, messageOf } from '../../bridge/call';
import { useNotices } from '../../components/Notices';
import { useChangedCorpus } from '../curation/changed-corpus';

type Change = Partial<SelectionSettings>;

export interface Draft {
  /** Null only while the project has no corpus. */
  settings: SelectionSettings | null;
  change: (change: Change | ((settings: SelectionSettings) => Change)) => void;
}

/** A draft may name a corpus that has since been deleted. Its pins and blocks are kept all the same. */
function fitTo(corpora: CorpusSummary[], draft: SelectionSettings | null): SelectionSettings | null {
  if (corpora.length === 0) return null;
  const exists = (corpus: string): boolean => corpora.some(({ name }) => name === corpus);
  const target = { corpus: corpora[0].name, where: [] };
  const context = { kind: 'rest' as const, where: [] };
  if (!draft) return selectionSettings.parse({ target, k: STARTING_K });
  if (!exists(draft.target.corpus)) return { ...draft, target, context };
  if (draft.context.kind === 'documents' && !exists(draft.context.corpus)) return { ...draft, context };
  return draft;
}

function apply(settings: SelectionSettings, change: Change): SelectionSettings {
  const next = { ...settings, ...change };
  const { target, context } = next;
  if (change.context || target.corpus === settings.target.corpus) return next;
  // A part of the old target's corpus was chosen for that target, and a corpus is no contrast to itself.
  const isOutdated =
    context.kind === 'rest' ||
    (context.kind === 'documents' &&
      (context.corpus === settings.target.corpus ||
        (context.corpus === target.corpus && !isNarrowed(context))));
  return isOutdated ? { ...next, context: { kind: 'rest', where: [] } } : next;
}

/** The Keywords screen's settings, written to the project at each change. */
export function useDraft(saved: SelectionSettings | null, corpora: CorpusSummary[]): Draft {
  const { tell } = useNotices();
  const [edited, setEdited] = useState<SelectionSettings | null>(null);
  const settings = useMemo(() => fitTo(corpora, edited ?? saved), [corpora, edited, saved]);

  useChangedCorpus((corpus, formerName) => {
    if (formerName === null) return;
    const follow = <Set extends object>(set: Set): Set =>
      'corpus' in set && set.corpus === formerName ? { ...set, corpus } : set;
    setEdited((previous) => {
      const draft = previous ?? saved;
      return draft && { ...draft, target: follow(draft.target), context: follow(draft.context) };
    });
  });

  useEffect(() => {
    if (!edited) return;
    call('draft.write', edited).catch((error: unknown) => {
      if (!isCancelled(error)) tell(`These settings were not saved. ${messageOf(error)}`);
    });
  }, [edited, tell]);

  return {
    settings,
    change: (change) =>
      setEdited((previous) => {
        const current = fitTo(corpora, previous ?? saved);
        return current && apply(current, typeof change === 'function' ? change(current) : change);
      }),
  };
}
