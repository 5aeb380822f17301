/** The lexicon reader inside wink-nlp. The version is pinned, and a test compares our tags with its public ones. */
declare module 'wink-nlp/src/cache.js' {
  export interface WinkCache {
    /** One id for a word, several numbers for a contraction, and null for an unknown word. */
    lookup(word: string): number[] | null;
    value(id: number): string;
    normal(id: number): number;
    mappedSpelling(id: number): number;
    posOf(id: number): number;
    property(id: number, name: 'posHint' | 'lexemeCID'): number;
    isMemberPOS(id: number, pos: number): boolean;
  }
  export default function cache(core: unknown, featureFn: unknown): WinkCache;
}
