import { useMemo, useState } from 'react';
import type { CorpusSummary } from '../../../contract/documents';
import type { SelectionSettings } from '../../../contract/selection';
import { trendDraft, type TrendDraft, type TrendSettings } from '../../../contract/trends';
import { call } from '../../bridge/call';
import { useNotices } from '../../components/Notices';
import { useCandidateVocabularies, withCandidates } from '../keywords/useCandidateVocabularies';
import type { Draft } from '../keywords/useDraft';
import { useWorkspace } from '../shell/workspace-context';

export interface TrendControls {
  draft: TrendDraft;
  /** The draft's, with the Keywords screen's blocked terms. Null until a vocabulary of candidates is known. */
  settings: TrendSettings | null;
  change: (change: Partial<TrendDraft>) => void;
  changeSettings: (change: Partial<TrendSettings>) => void;
  changeSelection: Draft['change'];
}

/** A draft may name a corpus that has since been deleted. */
function fitTo(corpora: CorpusSummary[], draft: TrendDraft | null, corpus: string): TrendDraft {
  const exists = (name: string): boolean => corpora.some((other) => other.name === name);
  if (!draft || !exists(draft.settings.selection.target.corpus))
    return trendDraft.parse({ settings: { selection: { target: { corpus } }, within: true, periods: null } });
  const { selection } = draft.settings;
  if (selection.context.kind !== 'documents' || exists(selection.context.corpus)) return draft;
  const context = { kind: 'rest' as const, where: [] };
  return { ...draft, settings: { ...draft.settings, within: true, selection: { ...selection, context } } };
}

/** The Trends screen's settings, written to the project at each change. It starts on the Keywords screen's corpus. */
export function useTrendDraft(saved: TrendDraft | null, keywords: SelectionSettings): TrendControls {
  const { corpora } = useWorkspace();
  const { attempt } = useNotices();
  const vocabularies = useCandidateVocabularies();
  const [edited, setEdited] = useState(saved);
  const { blocked, target } = keywords;
  const draft = useMemo(() => fitTo(corpora, edited, target.corpus), [corpora, edited, target.corpus]);

  const own = draft.settings;
  const settings = useMemo(() => {
    const selection = { ...own.selection, blocked };
    const { candidates } = selection;
    if (!candidates || !('vocabulary' in candidates)) return { ...own, selection };
    if (!vocabularies) return null;
    const latest = vocabularies.find(({ vocabulary }) => vocabulary === candidates.vocabulary);
    const list = latest ? { vocabulary: latest.vocabulary, revision: latest.revision } : null;
    return { ...own, selection: { ...selection, ...withCandidates(selection, list) } };
  }, [own, blocked, vocabularies]);

  function change(some: Partial<TrendDraft>): void {
    const next = { ...draft, ...some };
    setEdited(next);
    void attempt('These settings were not saved', call('trends.keep', next));
  }

  return {
    draft,
    settings,
    change,
    changeSettings: (some) => change({ settings: { ...own, ...some } }),
    changeSelection(some) {
      const selection = { ...own.selection, ...(typeof some === 'function' ? some(own.selection) : some) };
      if (selection.target.corpus === own.selection.target.corpus)
        return change({ settings: { ...own, selection } });
      // The periods, background and charted terms were chosen for the other corpus.
      change(trendDraft.parse({ settings: { selection, within: true, periods: null } }));
    },
  };
}
