import type { Embedder, EmbedOptions } from '../../meaning/embedder';
import { centroid, normalise, vectorAt } from '../../meaning/vectors';
import type { Progress } from '../../progress';

export interface Written {
  title: string;
  text: string;
}

/** What a document is about, as unit vectors. */
export interface Gist {
  /** Its title or, where it has none, its first line or two. */
  head: Float32Array;
  opening: Float32Array;
  /** A few stretches of what follows. For a short text, the opening again. */
  body: Float32Array;
  whole: Float32Array;
}

/** In characters. So no document costs more than about two pages of reading. */
const LENGTH = { head: 150, opening: 1000, stretch: 600 };
/** Where the stretches begin, as shares of the text. They thin out towards its references and appendices. */
const STRETCHES = [0.04, 0.16, 0.36, 0.64];
const SHARES = { head: 1, opening: 0.5, body: 0.7 };

/** The head, the opening, and then the stretches. */
export function passagesOf({ title, text }: Written): string[] {
  const all = `${title}\n${text}`.replace(/\s+/g, ' ').trim();
  const passages = [
    title.trim().slice(0, LENGTH.opening) || all.slice(0, LENGTH.head),
    all.slice(0, LENGTH.opening),
  ];
  let end = LENGTH.opening;
  for (const share of STRETCHES) {
    const start = Math.max(end, Math.floor(share * all.length));
    end = start + LENGTH.stretch;
    if (start + LENGTH.head <= all.length) passages.push(all.slice(start, end));
  }
  return passages.map((passage) => passage.toWellFormed());
}

/** Takes each document's `passagesOf`. */
export async function gistsOf(
  documents: string[][],
  embedder: Embedder,
  progress?: Progress,
  options?: EmbedOptions,
): Promise<Gist[]> {
  const vectors = await embedder.embed(documents.flat(), progress, options);
  let next = 0;
  return documents.map((passages) => {
    const [first, second, ...rest] = passages.map(() => next++);
    const [head, opening] = [vectorAt(vectors, first), vectorAt(vectors, second)];
    const body = rest.length > 0 ? centroid(vectors, rest) : opening;
    const whole = head.map(
      (_, d) => SHARES.head * head[d] + SHARES.opening * opening[d] + SHARES.body * body[d],
    );
    return { head, opening, body, whole: normalise(whole) };
  });
}
