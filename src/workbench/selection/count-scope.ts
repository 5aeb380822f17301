import type { SelectionSettings } from '../../contract/selection';
import { chooseMinDf } from '../../core/candidates/cooccurrence';
import type { CorpusDocument } from '../../core/candidates/corpus-document';
import { countCandidates } from '../../core/candidates/count-candidates';
import { FrequencyList, LIST_SCALE } from '../../core/candidates/frequency-list';
import { InputError } from '../../core/errors';
import type { TaskContext } from '../task-context';
import { counted } from '../wording';
import { shareContext } from './context-parts';
import { frequenciesOf, termsOf } from './lists';
import type { Scope } from './scope';
import { readAnalyses, readLexicon } from './stored-text';
import type { Counts } from './study';

const DOCUMENTS_AT_ONCE = 2000;

/** Reads a scope's analysed documents and counts its candidates. `required` terms are counted in any case. */
export async function countScope(
  scope: Scope,
  settings: SelectionSettings,
  required: string[],
  task: TaskContext,
): Promise<Counts> {
  const { project } = task;
  const frequencies =
    settings.context.kind === 'frequencies' ? await frequenciesOf(project, settings.context.list) : undefined;

  const context = shareContext(scope.context, task);
  const lexicon = readLexicon(project);
  const progress = task.stage('Reading documents');
  const target: CorpusDocument[] = [];
  while (target.length < scope.target.length) {
    progress(target.length / scope.target.length);
    target.push(
      ...readAnalyses(project, scope.target.slice(target.length, target.length + DOCUMENTS_AT_ONCE)),
    );
  }
  if (target.every(({ tokens }) => tokens.length === 0)) {
    throw new InputError(
      `The target is empty: there are no words in its ${counted(target.length, 'document')}.`,
    );
  }

  const languages = [...new Set(target.map(({ language }) => language))];
  const supplied = settings.candidates ? await termsOf(settings.candidates, languages, task) : [];
  const minDf = settings.minDf ?? chooseMinDf(target.length);
  const sources = {
    nounPhrases: settings.sources.includes('noun-phrases'),
    mined: settings.sources.includes('mined'),
  };
  const candidates = await countCandidates(
    { lexicon, target, context, sources, supplied, required, minDf },
    task.stage('Counting terms'),
  );

  const size = {
    kind: 'documents',
    documents: scope.context.length,
    words: candidates.contextWords,
  } as const;
  const contextCounts = Float64Array.from(candidates.terms, ({ contextCount }) => contextCount);
  const counts = { scope, candidates, minDf, supplied: supplied.length, context: size, contextCounts };
  return frequencies
    ? againstList(counts, 'frequencies', new FrequencyList(frequencies, candidates.languages[0]))
    : counts;
}

/** The same target, with a list of word frequencies as its context. */
export function againstList(counts: Counts, kind: 'general' | 'frequencies', list: FrequencyList): Counts {
  const words = LIST_SCALE * counts.candidates.targetWords;
  const contextCounts = list.ratesOf(counts.candidates).map((rate) => rate * words);
  return { ...counts, context: { kind, documents: 0, words }, contextCounts };
}
