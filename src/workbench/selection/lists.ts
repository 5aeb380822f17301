import { statSync } from 'node:fs';
import type { CandidateList, ListKind, ListSource } from '../../contract/selection';
import type { Frequency } from '../../core/candidates/frequency-list';
import { InputError } from '../../core/errors';
import { languageName } from '../../core/text/language-tags';
import { Thesaurus } from '../../core/vocabulary/thesaurus';
import { EncodingError } from '../../formats/documents/format';
import { splitFileName } from '../../formats/files/file-names';
import { readFrequencyList, readTermList } from '../../formats/lists/term-lists';
import { isVocabularyExtension, readVocabulary } from '../../formats/vocabulary/read-vocabulary';
import type { Project } from '../../project/project';
import type { TaskContext } from '../task-context';
import { graphAt, openVocabulary } from '../vocabulary/open-vocabulary';
import { entriesOf, textsIn, type Entry } from './vocabulary-terms';

/** Only the labels are wanted, so the URIs and the title can be any. */
const ANY_READING = { base: 'http://example.org/', baseIsChosen: false, title: 'Candidates' };

export async function readList(
  { path, kind }: { path: string; kind: ListKind },
  task: TaskContext,
): Promise<{ entries: number; json: string }> {
  const entries = await (kind === 'terms' ? readEntries(path, task) : readFrequencyList(path));
  return { entries: entries.length, json: JSON.stringify(entries) };
}

async function readEntries(path: string, task: TaskContext): Promise<Entry[]> {
  const { extension } = splitFileName(path);
  // A plain list needs no graph, and a vocabulary would tidy lines that must stay as written.
  const isList =
    extension === 'txt' && (await (await import('../../formats/lists/is-term-list')).isTermList(path));
  if (isList || !isVocabularyExtension(extension)) return readTermList(path);
  const file = await readVocabulary(path, ANY_READING, task.stage('Reading the candidates')).catch(
    (error: unknown) => {
      // The documents' encoding need not be this file's, so there is no option to name it by.
      if (!(error instanceof Error && error.cause instanceof EncodingError)) throw error;
      throw new InputError(
        `${path}: The file is not UTF-8 text. Save it as UTF-8, or import it as a vocabulary, naming its encoding, and take the candidates from that.`,
      );
    },
  );
  return entriesOf(new Thesaurus(file.graph), file.concepts, file.language);
}

async function entriesIn(list: CandidateList, task: TaskContext): Promise<Entry[]> {
  if ('id' in list) return task.project.lists.entries(list.id, 'terms');
  if ('file' in list) return readEntries(list.file, task);
  const thesaurus = new Thesaurus(graphAt(task, openVocabulary(task, list.vocabulary), list.revision));
  return entriesOf(thesaurus, thesaurus.concepts());
}

/** The entries that serve in documents of these languages. */
export async function termsOf(
  list: CandidateList,
  languages: string[],
  task: TaskContext,
  use: string = 'candidates',
): Promise<string[]> {
  const entries = await entriesIn(list, task);
  const texts = textsIn(entries, languages);
  if (texts.length === 0 && entries.length > 0)
    throw new InputError(
      `The target is in ${languages.map(languageName).join(', ')}, and the vocabulary of ${use} has no label in that language.`,
    );
  return texts;
}

export async function frequenciesOf(project: Project, list: ListSource): Promise<Frequency[]> {
  return 'id' in list ? project.lists.entries(list.id, 'frequencies') : readFrequencyList(list.file);
}

/** Changes whenever the list's entries may have. */
export function editionOf(list: CandidateList): string {
  return 'file' in list
    ? `${list.file} ${statSync(list.file, { throwIfNoEntry: false })?.mtimeMs}`
    : JSON.stringify(list);
}
