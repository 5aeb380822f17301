import { languageName } from '../../core/text/language-tags';
import { isUsableIn, readingLanguage } from '../../core/vocabulary/growth/wording';
import type { TaskContext } from '../task-context';
import { catalogueOf } from '../vocabulary/catalogues';
import { openVocabulary } from '../vocabulary/open-vocabulary';
import { counted } from '../wording';

/** A language in which fewer of the concepts are named is not one of the vocabulary's. */
const LEAST_NAMED = 0.1;
/** Detection takes a few short texts for another language in any corpus. */
const STRAYS = 0.1;

export interface LanguageMismatch {
  message: string;
  /** Hardly any document is in a language of the vocabulary. */
  isTotal: boolean;
}

const nameAll = (tags: string[]): string =>
  new Intl.ListFormat('en-GB').format(tags.slice(0, 5).map(languageName));

/** Explains why labels will not be found in these documents. Null where they will. */
export function languageMismatch(
  task: TaskContext,
  vocabulary: number,
  documents: { language: string }[],
): LanguageMismatch | null {
  const open = openVocabulary(task, vocabulary);
  const catalogue = catalogueOf(task, open);
  const concepts = [...catalogue.entries.values()].filter(({ kind }) => kind === 'concept');
  const isSpoken = (language: string): boolean => {
    let wanted = LEAST_NAMED * concepts.length;
    for (let i = 0; i < concepts.length && wanted > 0; i++)
      if (concepts[i].labels.some((label) => isUsableIn(label, language))) wanted--;
    return wanted <= 0;
  };

  const foreign = [...Map.groupBy(documents, ({ language }) => language)]
    .filter(([language]) => !isSpoken(language))
    .sort(([, a], [, b]) => b.length - a.length);
  const count = foreign.reduce((total, [, group]) => total + group.length, 0);
  if (count <= STRAYS * documents.length) return null;

  const theirs = nameAll(foreign.map(([language]) => language));
  const own = [...new Set(catalogue.languages.commonest().map(readingLanguage))].filter(isSpoken);
  const which =
    count < documents.length
      ? `${counted(count, 'document')} of ${documents.length} ${count === 1 ? 'is' : 'are'}`
      : `The ${count === 1 ? 'document is' : 'documents are'}`;
  return {
    message:
      `${which} in ${theirs}, but “${open.settings.name}” has ${own.length > 0 ? `its labels in ${nameAll(own)}` : 'hardly any labels'}, ` +
      `so few concepts can be found in the text. Use a vocabulary with labels in ${theirs} or, if a language was mistaken, import again and choose it.`,
    isTotal: count >= (1 - STRAYS) * documents.length,
  };
}
