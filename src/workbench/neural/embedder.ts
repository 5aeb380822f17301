import type { Embedder } from '../../core/meaning/embedder';
import { newVectors, unpack, vectorAt } from '../../core/meaning/vectors';
import type { TaskContext } from '../task-context';
import { findModel, requireModel, type InstalledModel, type ModelChoice } from './store';

/** Work goes out in parcels of under a second, so that no other job waits long behind it. */
const PARCEL_CHARACTERS = 12_000;
/** What a text costs beside its characters, and the most that its chunks can cover. */
const COST = { least: 8, most: 8_000 };
const PARCELS_AT_ONCE = 3;
/** Phrases recur from one document to the next. */
const REMEMBERED = { texts: 100_000, characters: 100 };

/** Gives the texts' packed vectors, one after another. */
export type Encode = (texts: string[], keep: boolean) => Promise<Int8Array>;

const costOf = (text: string): number => Math.min(COST.most, COST.least + text.length);

/** Sorted by length, so that a parcel's texts can share batches. */
function parcelsOf(texts: string[]): string[][] {
  const parcels: string[][] = [];
  let cost = Infinity;
  for (const text of texts.toSorted((a, b) => b.length - a.length)) {
    if (cost >= PARCEL_CHARACTERS) {
      parcels.push([]);
      cost = 0;
    }
    parcels[parcels.length - 1].push(text);
    cost += costOf(text);
  }
  return parcels;
}

export function embedderOver({ name, fingerprint, dimensions }: InstalledModel, encode: Encode): Embedder {
  const remembered = new Map<string, Int8Array>();
  return {
    name,
    fingerprint,
    dimensions,
    async embed(texts, progress = () => {}, { keep = true } = {}) {
      const found = new Map(texts.map((text) => [text, remembered.get(text)]));
      const waiting = parcelsOf([...found.keys()].filter((text) => !found.get(text)));
      const total = waiting.length;
      let done = 0;
      const work = async (): Promise<void> => {
        for (let parcel; (parcel = waiting.pop()); progress(++done / total)) {
          const packed = await encode(parcel, keep);
          if (remembered.size > REMEMBERED.texts) remembered.clear();
          parcel.forEach((text, i) => {
            const vector = packed.subarray(i * dimensions, (i + 1) * dimensions);
            found.set(text, vector);
            if (text.length <= REMEMBERED.characters) remembered.set(text, vector);
          });
        }
      };
      await Promise.all(Array.from({ length: PARCELS_AT_ONCE }, work)).finally(() => (waiting.length = 0));
      const vectors = newVectors(texts.length, dimensions);
      texts.forEach((text, i) => unpack(found.get(text) as Int8Array, vectorAt(vectors, i)));
      return vectors;
    },
  };
}

type Asker = Pick<TaskContext, 'ask'>;

const inPool = (task: Asker, model: InstalledModel): Embedder =>
  embedderOver(model, async (texts, keep) => (await task.ask('embedTexts', { model, texts, keep })).packed);

/** Null where no model is installed for the language. It loads nothing, and serves for this task alone. */
export function embedderFor(task: Asker, choice: ModelChoice = {}): Embedder | null {
  const model = findModel('embedding', choice);
  return model && inPool(task, model);
}

/** As `embedderFor`, but fails with a message that says what to install. */
export const requireEmbedder = (task: Asker, choice: ModelChoice = {}): Embedder =>
  inPool(task, requireModel('embedding', choice));
