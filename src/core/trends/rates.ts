const MILLION = 1e6;
/** For 95% intervals. */
const Z = 1.959964;

/** Some documents, with n words each. */
export interface Size {
  documents: number;
  /** Σn. */
  words: number;
  /** Σn². */
  squares: number;
}

/** A term in those documents, with x occurrences in each. */
export interface Usage {
  /** Those that hold it. */
  documents: number;
  /** Σx. */
  count: number;
  /** Σx². */
  squares: number;
  /** Σxn. */
  cross: number;
}

export const noUsage = (): Usage => ({ documents: 0, count: 0, squares: 0, cross: 0 });

export function addDocument(usage: Usage, count: number, words: number): void {
  usage.documents++;
  usage.count += count;
  usage.squares += count * count;
  usage.cross += count * words;
}

export function sizeOf(documents: number[], lengths: Int32Array): Size {
  const size = { documents: documents.length, words: 0, squares: 0 };
  for (const d of documents) {
    size.words += lengths[d];
    size.squares += lengths[d] ** 2;
  }
  return size;
}

/**
 * The design effect (Rao and Scott, 1992): the variance of the count between documents, over what it would be
 * if words fell independently. A term that comes five at a time has about 5, and a fifth of the evidence.
 */
export function clustering({ count, squares, cross }: Usage, size: Size): number {
  if (count === 0 || size.documents < 2) return Math.max(1, count);
  const rate = count / size.words;
  const residuals = squares - 2 * rate * cross + rate * rate * size.squares;
  return Math.max(1, ((residuals / count) * size.documents) / (size.documents - 1));
}

export interface Rate {
  count: number;
  documents: number;
  words: number;
  rate: number;
  low: number;
  high: number;
}

/**
 * Per million words, with the Poisson score interval of the count divided by its clustering. A few documents
 * cannot show how a term clusters, so that is taken to be at least `usual`, its value in the whole collection.
 */
export function rateOf(usage: Usage, size: Size, usual: number): Rate {
  const { count, documents } = usage;
  const effect = Math.max(usual, size.documents > 1 ? clustering(usage, size) : 1);
  const events = count / effect;
  const reach = Z * Math.sqrt(events + (Z * Z) / 4);
  const scale = (MILLION * effect) / size.words;
  const high = events + (Z * Z) / 2 + reach;
  // The two ends multiply to events², which keeps the lower one exact at zero.
  const low = (events * events) / high;
  const { words } = size;
  return { count, documents, words, rate: (MILLION * count) / words, low: scale * low, high: scale * high };
}

/** The share of a term's rates that falls in one period: the offline counterpart of the paper's table 4. */
export const shareOf = (rates: number[], period: number): number =>
  rates[period] / rates.reduce((sum, rate) => sum + rate, 0);
