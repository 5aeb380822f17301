import type { TitledDocument } from '../../core/candidates/corpus-document';
import { generalLanguage } from '../../core/candidates/frequency-list';
import { Collection, FEWEST_DOCUMENTS } from '../../core/keyphrases/collection';
import { permutation, seeded } from '../../core/learning/random';
import type { LexiconPage } from '../../core/text/lexicon';
import type { DocumentBrief } from '../../project/documents';
import type { Project } from '../../project/project';
import { readTitled } from '../indexing/setting';
import { readLexicon } from '../selection/stored-text';

/** A larger set is weighed against a seeded sample of itself, which bounds time and memory. */
const MOST_WORDS = 3_000_000;
const READ_AT_ONCE = 50;

export async function collectionOf(documents: TitledDocument[], lexicon: LexiconPage): Promise<Collection> {
  const needsGeneral =
    documents.length < FEWEST_DOCUMENTS && documents.some(({ language }) => language === 'en');
  return new Collection(documents, lexicon, needsGeneral ? await generalLanguage() : undefined);
}

export interface StoredCollection {
  collection: Collection;
  /** The collection's documents, by number. */
  sample: ReadonlyMap<number, TitledDocument>;
  /** Reads a document that is not in the sample. */
  documentOf(brief: DocumentBrief): TitledDocument;
}

export async function readCollection(project: Project, briefs: DocumentBrief[]): Promise<StoredCollection> {
  const order = permutation(briefs.length, seeded(1)).map((i) => briefs[i]);
  const sample = new Map<number, TitledDocument>();
  for (let words = 0; sample.size < order.length && words < MOST_WORDS;) {
    const some = order.slice(sample.size, sample.size + READ_AT_ONCE);
    readTitled(project, some).forEach((document, i) => {
      sample.set(some[i].number, document);
      words += document.tokens.length;
    });
  }
  const documents = briefs.flatMap(({ number }) => sample.get(number) ?? []);
  return {
    collection: await collectionOf(documents, readLexicon(project)),
    sample,
    documentOf: (brief) => sample.get(brief.number) ?? readTitled(project, [brief])[0],
  };
}
