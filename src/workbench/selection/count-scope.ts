import type { SelectionSettings } from '../../contract/selection';
import { chooseMinDf } from '../../core/candidates/cooccurrence';
import type { CorpusDocument } from '../../core/candidates/corpus-document';
import { countCandidates } from '../../core/candidates/count-candidates';
import { FrequencyList, generalLanguage, LIST_SCALE } from '../../core/candidates/frequency-list';
import { InputError } from '../../core/errors';
import type { Progress } from '../../core/progress';
import { unpackAnalysis } from '../../core/text/analysis';
import { Lexicon } from '../../core/text/lexicon';
import type { Project } from '../../project/project';
import type { TaskContext } from '../task-context';
import { counted } from '../wording';
import { frequenciesOf, termsOf } from './lists';
import type { Scope } from './scope';
import type { Counts } from './study';

const DOCUMENTS_AT_ONCE = 2000;

/** A thread serves one project, whose lexicon only grows. */
const lexicon = new Lexicon();

/** Reads a scope's analysed documents and counts its candidates. `required` terms are counted in any case. */
export async function countScope(
  scope: Scope,
  settings: SelectionSettings,
  required: string[],
  task: TaskContext,
): Promise<Counts> {
  const { project } = task;
  const supplied = settings.candidates ? await termsOf(project, settings.candidates) : [];
  const frequencies =
    settings.context.kind === 'frequencies' ? await frequenciesOf(project, settings.context.list) : undefined;

  project.analyses.updateLexicon(lexicon);
  const documents = readAnalyses(
    project,
    [...scope.target, ...scope.context],
    task.stage('Reading documents'),
  );
  const target = documents.slice(0, scope.target.length);
  if (target.every(({ tokens }) => tokens.length === 0)) {
    throw new InputError(
      `The target is empty: there are no words in its ${counted(target.length, 'document')}.`,
    );
  }

  const minDf = settings.minDf ?? chooseMinDf(target.length);
  const sources = {
    nounPhrases: settings.sources.includes('noun-phrases'),
    mined: settings.sources.includes('mined'),
  };
  const candidates = countCandidates(
    { lexicon, target, context: documents.slice(target.length), sources, supplied, required, minDf },
    task.stage('Counting terms'),
  );

  if (scope.context.length > 0) {
    const context = {
      kind: 'documents',
      documents: scope.context.length,
      words: candidates.contextWords,
    } as const;
    const contextCounts = Float64Array.from(candidates.terms, ({ contextCount }) => contextCount);
    return { scope, candidates, minDf, context, contextCounts };
  }
  const list = frequencies
    ? new FrequencyList(frequencies, candidates.languages[0])
    : await generalLanguage();
  const words = LIST_SCALE * candidates.targetWords;
  const context = { kind: frequencies ? 'frequencies' : 'general', documents: 0, words } as const;
  return {
    scope,
    candidates,
    minDf,
    context,
    contextCounts: list.ratesOf(candidates).map((rate) => rate * words),
  };
}

function readAnalyses(project: Project, numbers: number[], progress: Progress): CorpusDocument[] {
  const documents: CorpusDocument[] = [];
  for (let from = 0; from < numbers.length; from += DOCUMENTS_AT_ONCE) {
    progress(from / numbers.length);
    for (const { language, packed } of project.analyses.read(numbers.slice(from, from + DOCUMENTS_AT_ONCE))) {
      const { tokens, definitions, otherReadings } = unpackAnalysis(packed);
      documents.push({ language, tokens, definitions, otherReadings });
    }
  }
  if (documents.length < numbers.length) {
    throw new InputError('Some of this run’s documents have been deleted, so its evidence cannot be shown.');
  }
  return documents;
}
