import type { Basis } from '../../contract/comparing';
import type { DocumentSet } from '../../contract/documents';
import { InputError } from '../../core/errors';
import { documentsOf } from '../corpora/document-sets';
import { stopListOf } from '../curation/stop-list';
import { setInWords } from '../report/methods';
import type { TaskContext } from '../task-context';
import { scan } from '../vocabulary/growth/corpus-scan';
import { termSource, type TermSource } from './term-source';

/** One term's mentions in the order of the documents, as columns: a document's number, and token positions. */
export type Mentions = Record<'document' | 'from' | 'to', number[]>;

export interface Findings {
  source: TermSource;
  documents: number;
  /** How many of them mention some term. */
  withTerms: number;
  languages: Set<string>;
  byKey: Map<string, Mentions>;
}

/** Two sets on show, and two to go back to. */
const MOST_SETS = 4;

/** The sets are least recently used first. */
let latest: { key: string; source: TermSource; sets: Map<string, Findings> } | undefined;

/** Where a set's documents mention the terms of a basis, from the cache where they are in it. */
export async function findMentions(basis: Basis, set: DocumentSet, task: TaskContext): Promise<Findings> {
  const { project } = task;
  const edition =
    'vocabulary' in basis
      ? [project.vocabularies.get(basis.vocabulary), project.graphs.revision(basis.vocabulary)]
      : stopListOf(project);
  const key = JSON.stringify([basis, edition, project.corpora.revision()]);
  if (latest?.key !== key) latest = { key, source: await termSource(basis, task), sets: new Map() };

  const { source, sets } = latest;
  const numbers = documentsOf(project, set);
  if (numbers.length === 0)
    throw new InputError(`There are no documents in ${setInWords(set)}. Remove a condition.`);
  const setKey = numbers.join();
  const findings = sets.get(setKey) ?? search(source, numbers, task);
  sets.delete(setKey);
  sets.set(setKey, findings);
  for (const oldest of sets.keys()) if (sets.size > MOST_SETS) sets.delete(oldest);
  return findings;
}

function search(source: TermSource, numbers: number[], task: TaskContext): Findings {
  const found: Findings = {
    source,
    documents: numbers.length,
    withTerms: 0,
    languages: new Set(),
    byKey: new Map(),
  };
  for (const [number, document] of scan(task, numbers)) {
    const sure = source.finder.find(document).filter(({ isSure }) => isSure);
    found.languages.add(document.language);
    if (sure.length > 0) found.withTerms++;
    for (const { id, from, to } of sure) {
      for (const key of source.countsFor[id]) {
        const mentions = found.byKey.get(key) ?? { document: [], from: [], to: [] };
        found.byKey.set(key, mentions);
        mentions.document.push(number);
        mentions.from.push(from);
        mentions.to.push(to);
      }
    }
  }
  return found;
}
