import type { ModelDescription } from '../../contract/models';
import { gistsOf, passagesOf, type Written } from '../../core/indexing/meaning/gist';
import type { Meaning } from '../../core/indexing/meaning/resemblance';
import { embedSubjects, type SubjectVectors } from '../../core/indexing/meaning/subject-vectors';
import type { Setting, SubjectDocument } from '../../core/indexing/method';
import type { Subjects } from '../../core/indexing/subjects';
import type { Embedder } from '../../core/meaning/embedder';
import type { Progress } from '../../core/progress';
import type { DocumentBrief } from '../../project/documents';
import { recordedModels } from '../extraction/pretrained';
import { embedderFor } from '../neural/embedder';
import type { TaskContext } from '../task-context';
import { readTitled } from './setting';

/** What reads a document, and the language of the labels that it is compared with. */
export interface Comparer {
  embedder: Embedder;
  language: string;
}

/** By a document's language. Null where its labels are to be matched by spelling alone. It serves one task. */
export type Comparers = (language: string) => Comparer | null;

export const NO_COMPARERS: Comparers = () => null;

/** Enough documents to keep the neural threads busy. */
const AT_ONCE = 8;

export function installedComparers(task: TaskContext): Comparers {
  const found = new Map<string, Comparer | null>();
  return (language) => {
    if (!found.has(language)) {
      const embedder = embedderFor(task, { language });
      found.set(language, embedder && { embedder, language });
    }
    return found.get(language) ?? null;
  };
}

/** A model reads every document as it read its examples. */
export function recordedComparers(
  task: TaskContext,
  name: string,
  record: ModelDescription['embedder'],
): Comparers {
  if (!record) return NO_COMPARERS;
  const comparer = { ...recordedModels(task, name, record), language: record.language ?? 'und' };
  return () => comparer;
}

const kept = new WeakMap<Subjects, Map<string, SubjectVectors>>();

async function subjectVectors(
  task: TaskContext,
  subjects: Subjects,
  { embedder, language }: Comparer,
): Promise<SubjectVectors> {
  const known = kept.get(subjects) ?? new Map<string, SubjectVectors>();
  kept.set(subjects, known);
  const key = `${embedder.fingerprint} ${language}`;
  const vectors =
    known.get(key) ??
    (await embedSubjects(subjects, language, embedder, task.stage('Reading the labels for meaning')));
  known.set(key, vectors);
  return vectors;
}

/** Of a text that is in no corpus, so nothing of it is cached. */
export async function meaningOfText(
  task: TaskContext,
  subjects: Subjects,
  comparer: Comparer,
  text: string,
): Promise<Meaning> {
  const vectors = await subjectVectors(task, subjects, comparer);
  const [gist] = await gistsOf([passagesOf({ title: '', text })], comparer.embedder, undefined, {
    keep: false,
  });
  return { gist, subjects: vectors };
}

/** In the order given. Undefined for a document that has no comparer. */
export async function meaningsOf(
  task: TaskContext,
  subjects: Subjects,
  comparers: Comparers,
  briefs: DocumentBrief[],
  progress?: Progress,
): Promise<(Meaning | undefined)[]> {
  const meanings = new Map<DocumentBrief, Meaning>();
  for (const [comparer, some] of Map.groupBy(briefs, ({ language }) => comparers(language))) {
    if (!comparer) continue;
    const vectors = await subjectVectors(task, subjects, comparer);
    const passages = some.map(({ number }) => passagesOf(task.project.documents.read(number) as Written));
    const gists = await gistsOf(passages, comparer.embedder, progress);
    some.forEach((brief, i) => meanings.set(brief, { gist: gists[i], subjects: vectors }));
  }
  return briefs.map((brief) => meanings.get(brief));
}

/** Gives the documents in turn, each ready for a suggester, and reads only a few ahead. */
export async function* readForSubjects(
  task: TaskContext,
  { setting, comparers }: { setting: Setting; comparers: Comparers },
  briefs: DocumentBrief[],
): AsyncGenerator<[place: number, document: SubjectDocument]> {
  for (let from = 0; from < briefs.length; from += AT_ONCE) {
    const some = briefs.slice(from, from + AT_ONCE);
    const meanings = await meaningsOf(task, setting.subjects, comparers, some);
    for (const [i, brief] of some.entries())
      yield [from + i, { ...readTitled(task.project, [brief])[0], meaning: meanings[i] }];
  }
}
