import type { NeuralKind } from '../../contract/neural';

/** What a model's own files may not say. */
export interface Traits {
  languages: string[];
  licence: string;
  /** How the vectors of a text's tokens become one. */
  pooling: 'mean' | 'first';
  /** Put before every text. */
  prefix: string;
  /** The longest input that it was trained on. */
  mostTokens: number;
}

export interface CatalogueEntry extends Traits {
  name: string;
  kind: NeuralKind;
  bytes: number;
  summary: string;
}

/** Where several installed models know a language, the earliest here is used. */
export const CATALOGUE: CatalogueEntry[] = [
  {
    name: 'Xenova/all-MiniLM-L6-v2',
    kind: 'embedding',
    summary: 'Small and quick. The one to start with for English.',
    languages: ['en'],
    bytes: 91_100_000,
    licence: 'apache-2.0',
    pooling: 'mean',
    prefix: '',
    mostTokens: 256,
  },
  {
    name: 'sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2',
    kind: 'embedding',
    summary: 'For other languages, and for matching a text in one language with terms in another.',
    languages: (
      'ar bg ca cs da de el en es et fa fi fr gl gu he hi hr hu hy id it ja ka ko ku lt lv mk mn mr ms my ' +
      'nb nl pl pt ro ru sk sl sq sr sv th tr uk ur vi zh'
    ).split(' '),
    bytes: 480_000_000,
    licence: 'apache-2.0',
    pooling: 'mean',
    prefix: '',
    mostTokens: 128,
  },
  {
    name: 'Xenova/flan-t5-small',
    kind: 'generation',
    summary:
      'Writes keyphrases, also ones that are not in the text. It needs a model for meanings beside it.',
    languages: ['en'],
    bytes: 377_000_000,
    licence: 'apache-2.0',
    pooling: 'mean',
    prefix: '',
    mostTokens: 512,
  },
];

/** Without its publisher, and in one case. */
export const shortName = (name: string): string => name.slice(name.lastIndexOf('/') + 1).toLowerCase();

/** Whether what was typed, with or without a publisher, means this model. */
export const isCalled = (name: string, typed: string): boolean =>
  [name.toLowerCase(), shortName(name)].includes(typed.toLowerCase());
