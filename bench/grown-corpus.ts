// More abstracts than arXiv's, made by varying them. Plain copies would be boilerplate, and bring no new words.
import { createWriteStream, readFileSync } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { gunzipSync } from 'node:zlib';
import { seeded } from '../src/core/learning/random';

export interface Abstract {
  id: string;
  title: string;
  text: string;
  date: string;
  category: string;
}

/** The commonest words carry the grammar, and stay. */
const KEPT = 150;
/** The share of a copy's other words that give way to one of like frequency and ending. */
const SWAPPED = 0.14;
const NEIGHBOURS = 40;
const LINES_A_WRITE = 500;

export const readAbstracts = (file: string): Abstract[] =>
  gunzipSync(readFileSync(file))
    .toString()
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line) as Abstract);

/** Words at the odd places, and what lies between them at the even. */
const piecesOf = ({ title, text }: Abstract): string[] => `${title}\0${text}`.split(/([A-Za-z]+)/);

interface Word {
  text: string;
  documents: number;
  /** Those of its case and ending, from the commonest, with its own place among them. */
  alike: Word[];
  place: number;
  isKept: boolean;
}

/** Also gives the exponent of Heaps' law, from the first tenth of the abstracts to all of them. */
function countWords(abstracts: Abstract[]): { words: Map<string, Word>; exponent: number } {
  const words = new Map<string, Word>();
  let inTenth = 0;
  for (const [i, abstract] of abstracts.entries()) {
    if (i === Math.floor(abstracts.length / 10)) inTenth = words.size;
    for (const text of new Set(piecesOf(abstract).filter((_, at) => at % 2))) {
      const word = words.get(text);
      if (word) word.documents++;
      else words.set(text, { text, documents: 1, alike: [], place: 0, isKept: true });
    }
  }
  const ranked = [...words.values()].sort((a, b) => b.documents - a.documents).slice(KEPT);
  for (const alike of Map.groupBy(ranked, ({ text }) => `${text[0] < 'a'} ${text.slice(-1)}`).values())
    for (const [place, word] of alike.entries()) Object.assign(word, { alike, place, isKept: false });
  return { words, exponent: Math.log10(words.size / inTenth) };
}

/** The real abstracts, then copies, each a year earlier than the last. A smaller count gives the start of a larger. */
function* grow(abstracts: Abstract[], count: number): Generator<Abstract> {
  yield* abstracts.slice(0, count);
  if (count <= abstracts.length) return;
  const random = seeded(1);
  const pick = <Item>(items: Item[]): Item => items[Math.floor(random() * items.length)];
  const { words, exponent } = countWords(abstracts);
  const rare = [...words.values()].filter(({ documents }) => documents === 1).map(({ text }) => text);
  const coined: string[] = [];

  function vary({ text, documents, alike, place }: Word, novelty: number): string {
    if (documents > 1) {
      if (random() >= SWAPPED) return text;
      return alike[place + Math.round((random() - 0.5) * NEIGHBOURS)]?.text ?? text;
    }
    if (random() >= novelty) return coined.length > 0 && random() < 0.5 ? pick(coined) : pick(rare);
    const word = text.slice(0, 4) + pick(rare).slice(-4).toLowerCase();
    coined.push(word);
    return word;
  }

  for (let n = abstracts.length; n < count; n++) {
    const [copy, source] = [Math.floor(n / abstracts.length), abstracts[n % abstracts.length]];
    // The slope of Heaps' law here, as a share of the words that only one abstract has.
    const novelty = (exponent * words.size * (n / abstracts.length) ** (exponent - 1)) / rare.length;
    // A word is replaced throughout its abstract, which keeps its repetitions.
    const replaced = new Map<Word, string>();
    const pieces = piecesOf(source);
    for (let at = 1; at < pieces.length; at += 2) {
      const word = words.get(pieces[at]);
      if (!word || word.isKept) continue;
      pieces[at] = replaced.get(word) ?? vary(word, novelty);
      replaced.set(word, pieces[at]);
    }
    const [title, text] = pieces.join('').split('\0');
    const date = `${Number(source.date.slice(0, 4)) - copy}${source.date.slice(4)}`;
    yield { id: `${source.id}-${copy}`, title, text, date, category: source.category };
  }
}

export function writeGrownCorpus(abstracts: Abstract[], count: number, path: string): Promise<void> {
  function* parts(): Generator<string> {
    const lines: string[] = [];
    for (const abstract of grow(abstracts, count))
      if (lines.push(`${JSON.stringify(abstract)}\n`) === LINES_A_WRITE) yield lines.splice(0).join('');
    yield lines.join('');
  }
  return pipeline(parts, createWriteStream(path));
}
