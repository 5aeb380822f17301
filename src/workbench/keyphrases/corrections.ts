import { CORRECTION_FIELDS, type Standing } from '../../contract/keyphrases';
import { editFields, valuesIn, type Metadata } from '../../core/curation/edit-fields';
import { InputError } from '../../core/errors';
import type { PhraseKey } from '../../core/keyphrases/phrases';
import { WordReader } from '../../core/text/word-reader';
import type { TaskContext } from '../task-context';
import type { Parsed } from '../use-case';
import { quoteList } from '../wording';
import { keyOfPhrase } from './keys';

const VERBS = { accepted: 'Accept', rejected: 'Reject', open: 'Take back the decision on' };

const isCorrected = (document: Metadata): boolean =>
  valuesIn(document, CORRECTION_FIELDS.corrected).length > 0;

const importedKeywords = (document: Metadata): string[] =>
  isCorrected(document) ? valuesIn(document, CORRECTION_FIELDS.imported) : document.keywords;

/** Each phrase once. A keyword outranks a rejection, since it may have been put back on the Corpora screen. */
export function standingsOf(
  document: Metadata & { language: string },
): { key: PhraseKey; term: string; standing: Standing }[] {
  const keyOf = (term: string): PhraseKey => keyOfPhrase(term, document.language);
  const imported = new Set(importedKeywords(document).map(keyOf));
  const kept = new Set(document.keywords.map(keyOf));
  const terms = [...document.keywords, ...valuesIn(document, CORRECTION_FIELDS.rejected)];
  return Array.from(Map.groupBy(terms, keyOf), ([key, [term]]) => {
    return { key, term, standing: !kept.has(key) ? 'rejected' : imported.has(key) ? 'imported' : 'accepted' };
  });
}

/** Starts the thread and loads its dictionary, which the first correction would otherwise wait for. */
export function readyForCorrections({ corpus }: { corpus: string }, { project }: TaskContext): void {
  const [main] = project.corpora.sizes(project.corpora.named(corpus).id);
  if (main) WordReader.for(main.language);
}

export function planCorrection(
  { document: number, phrase, verdict }: Parsed<'keyphrases.correct'>,
  { project }: TaskContext,
): { key: PhraseKey; corpus: number; description: string; wanted: Partial<Metadata> } {
  const document = project.documents.state(number);
  if (document.isDeleted) throw new InputError('That document has been deleted, so nothing was changed.');
  const key = keyOfPhrase(phrase, document.language);
  const isIt = (term: string): boolean => keyOfPhrase(term, document.language) === key;
  /** A spelling that the list has already stays, and so does its place. */
  const holding = (list: string[], terms: string[]): string[] =>
    terms.length === 0 ? list.filter((term) => !isIt(term)) : list.some(isIt) ? list : [...list, ...terms];

  const imported = importedKeywords(document);
  const asImported = imported.filter(isIt);
  const spelt = asImported.length > 0 ? asImported : [phrase];
  const wasRejected = valuesIn(document, CORRECTION_FIELDS.rejected);
  const keywords = holding(document.keywords, { accepted: spelt, rejected: [], open: asImported }[verdict]);
  const rejected = holding(wasRejected, verdict === 'rejected' ? spelt : []);
  const isSame = keywords.length === document.keywords.length && rejected.length === wasRejected.length;

  const { fields } = Object.entries({
    [CORRECTION_FIELDS.corrected]: ['yes'],
    [CORRECTION_FIELDS.imported]: imported,
    [CORRECTION_FIELDS.rejected]: rejected,
  }).reduce<Metadata>(
    (metadata, [field, values]) => editFields(metadata, { kind: 'set', field, values }),
    document,
  );
  return {
    key,
    corpus: document.corpus,
    description: `${VERBS[verdict]} ${quoteList([phrase])} for ${quoteList([document.title || document.id])}`,
    wanted: isSame ? {} : { keywords, fields },
  };
}
