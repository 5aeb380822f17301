import type { Warrant } from '../../../contract/growth';
import { InputError } from '../../../core/errors';
import { languageName } from '../../../core/text/language-tags';
import { ConceptFinder, type ConceptMention } from '../../../core/vocabulary/growth/concept-finder';
import { SAMPLE_PASSAGES, type Citation } from '../../../core/vocabulary/growth/proposal';
import { isUsableIn } from '../../../core/vocabulary/growth/wording';
import { someDocumentsOf } from '../../corpora/document-sets';
import { readLexicon } from '../../selection/stored-text';
import type { TaskContext } from '../../task-context';
import type { Parsed } from '../../use-case';
import { catalogueOf } from '../catalogues';
import { openVocabulary } from '../open-vocabulary';
import type { RecordChange } from '../plan';
import { scan } from './corpus-scan';
import { nameOfSet, quoteAll, yearOf } from './quotations';
import { RECORD } from './records';

interface Tally {
  count: number;
  documents: number;
  earliest: { date: string | undefined; citation: Citation };
  /** The best so far, best first. */
  samples: { worth: number; citation: Citation }[];
}

/** The best passage has the preferred label, standing by itself. */
const worthOf = ({ isSure, label }: ConceptMention): number =>
  2 * Number(isSure) + Number(label.role === 'prefLabel');

export function gatherWarrant(
  { vocabulary, set }: Parsed<'growth.gather'>,
  task: TaskContext,
): { concepts: number; found: number; source: string; records: RecordChange[] } {
  const { project } = task;
  const numbers = someDocumentsOf(project, set, 'target');
  const dates = project.documents.dates(numbers);
  const catalogue = catalogueOf(task, openVocabulary(task, vocabulary));
  const finder = new ConceptFinder(catalogue, readLexicon(project));
  const tallies = new Map<number, Tally>();
  const languages = new Set<string>();
  for (const [number, document] of scan(task, numbers)) {
    languages.add(document.language);
    const date = dates.get(number);
    for (const [id, mentions] of Map.groupBy(finder.find(document), (mention) => mention.id)) {
      const best = mentions.reduce((a, b) => (worthOf(b) >= worthOf(a) ? b : a));
      const citation = { document: number, stretches: [{ from: best.from, to: best.to }] };
      const tally = tallies.get(id) ?? { count: 0, documents: 0, earliest: { date, citation }, samples: [] };
      tallies.set(id, tally);
      tally.count += mentions.length;
      tally.documents++;
      if (date && date < (tally.earliest.date ?? 'z')) tally.earliest = { date, citation };
      if (worthOf(best) > (tally.samples.at(SAMPLE_PASSAGES - 1)?.worth ?? -1))
        tally.samples = [...tally.samples, { worth: worthOf(best), citation }]
          .sort((a, b) => b.worth - a.worth)
          .slice(0, SAMPLE_PASSAGES);
    }
  }
  const isReadable = catalogue.entries
    .values()
    .some(
      ({ kind, labels }) =>
        kind === 'concept' &&
        labels.some((label) => languages.values().some((language) => isUsableIn(label, language))),
    );
  if (!isReadable && finder.concepts.length > 0)
    throw new InputError(
      `The documents are in ${[...languages].map(languageName).join(', ')}, and no concept has a label in that language.`,
    );

  // The first use leads, since it is the evidence for the first year.
  const cited = new Map(
    tallies.entries().map(([id, { earliest, samples }]) => {
      const best = samples.map(({ citation }) => citation);
      return [
        id,
        [...new Set(earliest.date ? [earliest.citation, ...best] : best)].slice(0, SAMPLE_PASSAGES),
      ];
    }),
  );
  const quotations = quoteAll(project, [...cited.values()].flat(), task.stage('Quoting passages'));
  const source = nameOfSet(set);
  const at = new Date().toISOString();
  const before = project.vocabularyRecords.all<Warrant[]>(vocabulary, RECORD.gathered);
  const records = finder.concepts.flatMap((uri, id): RecordChange[] => {
    const tally = tallies.get(id);
    const warrants = (before.get(uri) ?? []).filter((warrant) => warrant.source !== source);
    if (tally)
      warrants.push({
        ...{ origin: 'corpus', source, term: null, at, count: tally.count, documents: tally.documents },
        searched: numbers.length,
        firstYear: yearOf(tally.earliest.date),
        quotations: (cited.get(id) ?? []).flatMap((citation) => quotations.get(citation) ?? []),
      });
    return tally || before.has(uri)
      ? [{ kind: RECORD.gathered, key: uri, value: warrants.length > 0 ? warrants : null }]
      : [];
  });
  records.push({ kind: RECORD.searched, key: source, value: true });
  return { concepts: finder.concepts.length, found: tallies.size, source, records };
}
