import type { ConceptOption } from '../../contract/review';
import { LabelIndex } from '../../core/vocabulary/growth/label-index';
import { settingFor } from '../indexing/setting';
import type { TaskContext } from '../task-context';
import type { Parsed } from '../use-case';
import { searchLabels } from '../vocabulary/browsing';
import { catalogueOf } from '../vocabulary/catalogues';
import { openVocabulary } from '../vocabulary/open-vocabulary';
import { briefAt, languageFor } from './reading';

const HITS = 30;

/** What typed words could mean, in all of a batch's vocabularies. */
export function findOptions(input: Parsed<'review.options'>, task: TaskContext): ConceptOption[] {
  const { project } = task;
  const brief = briefAt(project, input);
  const text = input.text.trim();
  if (text === '') return [];
  const used = project.batches.vocabularies(input.batch);
  const ranked = used.flatMap(({ vocabulary }): (ConceptOption & { rank: number })[] => {
    const open = openVocabulary(task, vocabulary);
    const catalogue = catalogueOf(task, open);
    const language = languageFor(catalogue, brief);
    const holders = [...new Set(new LabelIndex(catalogue, language).findCurrent(text).map(({ uri }) => uri))];
    const { name } = open.settings;

    if (input.purpose === 'propose') {
      if (holders.length === 0)
        return [{ rank: 1, vocabulary, uri: null, label: text, note: `new candidate in ${name}` }];
      return holders.map((uri) => {
        const label = open.thesaurus.name(uri, language);
        return { rank: 0, vocabulary, uri, label, note: `already in ${name}: assign it instead` };
      });
    }
    const { subjects } = settingFor(task, vocabulary);
    return searchLabels({ vocabulary, language, text, kinds: ['concept'], limit: HITS }, task)
      .filter(({ uri }) => subjects.numberOf(uri) !== undefined)
      .map(({ uri, label, entry, context }, i) => {
        const notes = [entry && `for “${entry.text}”`, context && `in ${context}`, used.length > 1 && name];
        const rank = holders.includes(uri) ? i - HITS : i;
        return { rank, vocabulary, uri, label, note: notes.filter(Boolean).join(' · ') };
      });
  });
  return ranked
    .sort((a, b) => a.rank - b.rank)
    .map(({ vocabulary, uri, label, note }) => ({ vocabulary, uri, label, note }));
}
