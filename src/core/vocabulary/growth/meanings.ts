import type { Embedder } from '../../meaning/embedder';
import { VectorIndex } from '../../meaning/vector-index';
import { newVectors, vectorAt, type Vectors } from '../../meaning/vectors';
import type { Progress } from '../../progress';
import type { Catalogue } from '../browse/catalogue';
import { byText, SortedList, type Listed } from '../browse/sorted-list';
import type { Term } from '../terms';
import type { Holder } from './label-index';
import { isUsableIn, uninverted } from './wording';

/** `text` is what the model reads. */
export type LabelRow = Listed & Holder;

export interface Alike extends Holder {
  /** The cosine of the two texts' vectors. */
  similarity: number;
}

export interface EmbeddedLabels {
  rows: LabelRow[];
  /** One a row. */
  vectors: Vectors;
}

/** How many labels near a term are asked what they say of it. */
export const NEAREST_LABELS = 60;
/** Past this many new labels, one index is made of them all. */
const MOST_RECENT = 500;

/** A house style's capitals must not set a label apart from a corpus's term. */
export const asRead = (text: string): string => uninverted(text.trim()).toLowerCase();

/** The preferred and alternative labels of the current concepts. */
export function labelsToEmbed(catalogue: Catalogue, language: string): SortedList<LabelRow> {
  const rowsOf = (uri: Term): LabelRow[] => {
    const entry = catalogue.entries.get(uri);
    if (entry?.kind !== 'concept' || entry.status === 'deprecated') return [];
    return entry.labels
      .filter((label) => label.role !== 'hiddenLabel' && isUsableIn(label, language) && label.text.trim())
      .map((label) => ({ uri, label, text: asRead(label.text) }));
  };
  return catalogue.list(
    `meanings ${language}`,
    () => new SortedList(catalogue.entries.keys(), rowsOf, byText),
  );
}

export async function embedLabels(
  catalogue: Catalogue,
  language: string,
  embedder: Embedder,
  progress: Progress,
): Promise<EmbeddedLabels> {
  const rows = [...labelsToEmbed(catalogue, language).rows];
  const texts = rows.map(({ text }) => text);
  return { rows, vectors: await embedder.embed(texts, progress) };
}

/** Each concept by its nearest label. They must come nearest first. */
export const oneEach = (alike: Alike[]): Alike[] =>
  [...Map.groupBy(alike, ({ uri }) => uri).values()].map(([nearest]) => nearest);

class Shelf {
  readonly texts: string[];
  readonly held: Set<string>;
  readonly index: VectorIndex;

  constructor(texts: string[] = [], vectors: Vectors = newVectors(0, 0)) {
    this.texts = texts;
    this.held = new Set(texts);
    this.index = new VectorIndex(vectors);
  }
}

/** Finds the concepts nearest in meaning to a term, in a vocabulary that is being edited. It serves one model. */
export class Meanings {
  private main = new Shelf();
  private recent = new Shelf();

  async nearest(
    term: string,
    labels: SortedList<LabelRow>,
    embedder: Embedder,
    progress: Progress,
  ): Promise<Alike[]> {
    await this.catchUp(labels.rows, embedder, progress);
    const query = vectorAt(await embedder.embed([asRead(term)]), 0);
    const holders = (text: string): LabelRow[] =>
      labels.rows.slice(
        labels.countBefore((row) => row.text < text),
        labels.countBefore((row) => row.text <= text),
      );
    const found = [this.main, this.recent].flatMap(({ texts, index }) =>
      texts.length === 0
        ? []
        : index
            .nearest(query, NEAREST_LABELS, (row) => holders(texts[row]).length > 0)
            .flatMap(({ index: row, similarity }) =>
              holders(texts[row]).map((one) => ({ ...one, similarity })),
            ),
    );
    return oneEach(found.sort((a, b) => b.similarity - a.similarity).slice(0, NEAREST_LABELS));
  }

  private async catchUp(rows: LabelRow[], embedder: Embedder, progress: Progress): Promise<void> {
    const shelve = async (some: LabelRow[]): Promise<Shelf> => {
      const texts = [...new Set(some.map(({ text }) => text))];
      return new Shelf(texts, await embedder.embed(texts, progress));
    };
    const added = rows.filter(({ text }) => !this.main.held.has(text));
    if (added.every(({ text }) => this.recent.held.has(text))) return;
    if (this.main.texts.length > 0 && added.length <= MOST_RECENT) this.recent = await shelve(added);
    else [this.main, this.recent] = [await shelve(rows), new Shelf()];
  }
}
