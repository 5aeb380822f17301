import type { ConceptOption } from '../../contract/review';
import { LabelIndex } from '../../core/vocabulary/growth/label-index';
import { settingFor } from '../indexing/setting';
import type { TaskContext } from '../task-context';
import type { Parsed } from '../use-case';
import { searchLabels } from '../vocabulary/browsing';
import { catalogueOf } from '../vocabulary/catalogues';
import { openVocabulary } from '../vocabulary/open-vocabulary';
import { briefAt, languageFor, scopeNoteOf } from './reading';

const HITS = 30;

interface Ranked {
  rank: number;
  option: ConceptOption;
}

/** What typed words could mean, in all of a batch's vocabularies. */
export function findOptions(input: Parsed<'review.options'>, task: TaskContext): ConceptOption[] {
  const { project } = task;
  const brief = briefAt(project, input);
  const text = input.text.trim();
  if (text === '') return [];
  const used = project.batches.vocabularies(input.batch);
  const ranked = used.flatMap(({ vocabulary }): Ranked[] => {
    const open = openVocabulary(task, vocabulary);
    const catalogue = catalogueOf(task, open);
    const language = languageFor(catalogue, brief);
    const holders = [...new Set(new LabelIndex(catalogue, language).findCurrent(text).map(({ uri }) => uri))];
    const { name } = open.settings;

    const ranking = (rank: number, uri: string | null, label: string, note: string): Ranked => {
      const scopeNote = uri && scopeNoteOf(open.thesaurus, uri, language);
      return { rank, option: { vocabulary, uri, label, note, scopeNote } };
    };

    if (input.purpose === 'propose') {
      if (holders.length === 0) return [ranking(1, null, text, `new candidate in ${name}`)];
      return holders.map((uri) =>
        ranking(0, uri, open.thesaurus.name(uri, language), `already in ${name}: assign it instead`),
      );
    }
    const { subjects } = settingFor(task, vocabulary);
    return searchLabels({ vocabulary, language, text, kinds: ['concept'], limit: HITS }, task)
      .filter(({ uri }) => catalogue.entries.get(uri)?.status !== 'deprecated')
      .map(({ uri, label, entry, context }, i) => {
        const isExcluded = subjects.numberOf(uri) === undefined;
        const notes = [
          entry && `for “${entry.text}”`,
          context && `in ${context}`,
          used.length > 1 && name,
          isExcluded && 'excluded from suggestions',
        ];
        const rank = isExcluded ? i + HITS : holders.includes(uri) ? i - HITS : i;
        return ranking(rank, uri, label, notes.filter(Boolean).join(' · '));
      });
  });
  return ranked.sort((a, b) => a.rank - b.rank).map(({ option }) => option);
}
