import type { Exclusion } from '../../contract/concept-usage';
import type { Setting, TitledDocument } from '../../core/indexing/method';
import { Subjects } from '../../core/indexing/subjects';
import { splitWords } from '../../core/text/split-words';
import { WordReader } from '../../core/text/word-reader';
import type { DocumentBrief } from '../../project/documents';
import type { Project } from '../../project/project';
import { readAnalyses, readLexicon } from '../selection/stored-text';
import type { TaskContext } from '../task-context';
import { catalogueOf } from '../vocabulary/catalogues';
import { openVocabulary, type OpenVocabulary } from '../vocabulary/open-vocabulary';
import { excludedConcepts, exclusionsOf } from './exclusions';

const settings = new WeakMap<OpenVocabulary, { key: string; setting: Setting }>();

/** The same object for as long as the vocabulary, its exclusions and the lexicon stay as they are. */
export function settingFor(task: TaskContext, vocabulary: number, more: Exclusion[] = []): Setting {
  const open = openVocabulary(task, vocabulary);
  const lexicon = readLexicon(task.project);
  const exclusions = [...exclusionsOf(task.project, vocabulary), ...more];
  const key = JSON.stringify([open.revision, lexicon.size, exclusions]);
  const kept = settings.get(open);
  if (kept?.key === key) return kept.setting;
  const catalogue = catalogueOf(task, open);
  const setting = { subjects: new Subjects(catalogue, excludedConcepts(catalogue, exclusions)), lexicon };
  settings.set(open, { key, setting });
  return setting;
}

export function readTitled(project: Project, briefs: DocumentBrief[]): TitledDocument[] {
  const numbers = briefs.map(({ number }) => number);
  return readAnalyses(project, numbers).map((document, i) => {
    const { elides } = WordReader.for(document.language).language;
    return { ...document, titleEnd: splitWords(briefs[i].title, elides).starts.length };
  });
}
