import type { IndexingOutputs } from '../../contract/indexing';
import { Analyser } from '../../core/text/analyse';
import { languageInCorpus } from '../../core/text/detect-language';
import { Lexicon } from '../../core/text/lexicon';
import { readingLanguage } from '../../core/vocabulary/growth/wording';
import type { TaskContext } from '../task-context';
import type { Parsed } from '../use-case';
import { openVocabulary } from '../vocabulary/open-vocabulary';
import { languageMismatch } from './language-mismatch';
import { meaningOfText } from './meaning';
import { settingFor } from './setting';
import { suggesterIn } from './suggesters';

const SHOWN = 10;

/** The text gets a lexicon of its own, so nothing of it stays in the project. */
export async function suggestForText(
  { text, ...suggesting }: Parsed<'indexing.try'>,
  task: TaskContext,
): Promise<IndexingOutputs['indexing.try']> {
  const { settings, thesaurus } = openVocabulary(task, suggesting.vocabulary);
  const usual = readingLanguage(settings.language);
  const language = (await languageInCorpus(text, usual)) ?? usual;
  const lexicon = new Lexicon();
  const analysis = new Analyser(lexicon).analyse(text, language);
  const { subjects } = settingFor(task, suggesting.vocabulary);
  const { suggest, comparers } = suggesterIn(task, suggesting, { subjects, lexicon });
  const comparer = comparers(language);
  const meaning = comparer ? await meaningOfText(task, subjects, comparer, text) : undefined;
  const mismatch = languageMismatch(task, suggesting.vocabulary, [{ language }]);
  return {
    subjects: suggest({ ...analysis, language, titleEnd: 0, meaning })
      .slice(0, SHOWN)
      .map(({ uri, score }) => ({ uri, label: thesaurus.name(uri, language), score })),
    notes: mismatch ? [mismatch.message] : [],
  };
}
