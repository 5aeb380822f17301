import { fold } from '../ordering';
import { servesUnder, type Term } from '../terms';
import type { Label } from '../thesaurus';
import type { Catalogue, Entry } from './catalogue';
import { byText, SortedList, type Listed } from './sorted-list';

export interface Query {
  text: string;
  language: string;
  kinds: Entry['kind'][];
  limit: number;
}

export interface Hit {
  uri: Term;
  /** Null where a notation, a title or the URI matched. */
  label: Label | null;
}

/** `text` is the folded label from its start, or from the start of one of its words. */
interface Key extends Listed, Hit {
  whole: string;
}

/** These scripts leave no spaces between words, so any character may start one. */
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;
const BEFORE_WORD = new RegExp(` |.(?=${UNSPACED.source})`, 'gu');
const MOST_WORDS = 60;
/** Enough matches are gathered to rank, but no more, so one letter is as quick as ten. */
const GATHERED_PER_HIT = 4;

/** Finds labels by the starts of their words, in any order, without regard to case or accents. */
export function search(catalogue: Catalogue, { text, language, kinds, limit }: Query): Hit[] {
  const isWanted = (uri: Term): boolean => kinds.some((kind) => kind === catalogue.entries.get(uri)?.kind);
  if (isWanted(text.trim())) return [{ uri: text.trim(), label: null }];
  const folded = foldAll(text);
  const words = folded.split(' ');
  const lists = indexOf(catalogue);

  const found = new Map<Term, { key: Key; rank: number }>();
  const gather = ({ rows }: SortedList<Key>, [start, end]: [number, number]): void => {
    const most = found.size + GATHERED_PER_HIT * limit;
    for (let at = start; at < end && found.size < most; at++) {
      const key = rows[at];
      if (!words.every((word) => hasWord(key.whole, word)) || !isWanted(key.uri)) continue;
      const rank = rankOf(key, folded, language, catalogue.entries.get(key.uri)?.status === 'deprecated');
      if (rank < (found.get(key.uri)?.rank ?? Infinity)) found.set(key.uri, { key, rank });
    }
  };
  gather(lists[0], rangeOf(lists[0], folded));
  if (found.size < limit) {
    const width = (ranges: [number, number][]): number =>
      ranges.reduce((sum, [start, end]) => sum + end - start, 0);
    const [narrowest] = words
      .map((word) => lists.map((list) => rangeOf(list, word)))
      .sort((a, b) => width(a) - width(b));
    lists.forEach((list, i) => gather(list, narrowest[i]));
  }
  return [...found.values()]
    .sort((a, b) => a.rank - b.rank)
    .slice(0, limit)
    .map(({ key: { uri, label } }) => ({ uri, label }));
}

/** Whole labels, and then their later words. */
function indexOf(catalogue: Catalogue): [SortedList<Key>, SortedList<Key>] {
  const { entries, thesaurus } = catalogue;
  const wholes = (uri: Term): Key[] => {
    const labels = entries.get(uri)?.labels;
    if (!labels) return [];
    const titles = labels.some(({ role }) => role === 'prefLabel') ? [] : [thesaurus.name(uri, '')];
    const key = (written: string, label: Label | null): Key => {
      const whole = foldAll(written);
      return { uri, label, whole, text: whole };
    };
    return [
      ...labels.map((label) => key(label.text, label)),
      ...[...titles, ...thesaurus.notations(uri)].map((text) => key(text, null)),
    ];
  };
  const labels = catalogue.list('labels', () => new SortedList(entries.keys(), wholes, byText));
  const later = (uri: Term): Key[] => labels.rowsFor(uri).flatMap(laterWords);
  return [labels, catalogue.list('words', () => new SortedList(entries.keys(), later, byText))];
}

function laterWords({ uri, label, whole }: Key): Key[] {
  const keys: Key[] = [];
  BEFORE_WORD.lastIndex = 0;
  while (keys.length < MOST_WORDS && BEFORE_WORD.test(whole))
    keys.push({ uri, label, whole, text: whole.slice(BEFORE_WORD.lastIndex) });
  return keys;
}

/** Text that is all punctuation is found as it is. */
const foldAll = (text: string): string => fold(text) || text.trim();

const hasWord = (whole: string, word: string): boolean =>
  whole.startsWith(word) || whole.includes(UNSPACED.test(word[0]) ? word : ` ${word}`);

function rangeOf(list: SortedList<Key>, start: string): [number, number] {
  return [
    list.countBefore(({ text }) => text < start),
    list.countBefore(({ text }) => text < start || text.startsWith(start)),
  ];
}

/** Lower is better: the whole label, a current concept, the reader's language, the label's start, a preferred label. */
function rankOf({ whole, label }: Key, query: string, language: string, deprecated: boolean): number {
  const faults = [
    whole !== query,
    deprecated,
    Boolean(label?.language) && !servesUnder(label?.language ?? '', language),
    !whole.startsWith(query),
    label?.role !== 'prefLabel',
  ];
  return faults.reduce((rank, fault) => 2 * rank + Number(fault), 0) + whole.length / (whole.length + 1);
}
