import { FrequencyList } from '../../../src/core/candidates/frequency-list';
import { bestPhrases } from '../../../src/core/keyphrases/best-phrases';
import { Collection } from '../../../src/core/keyphrases/collection';
import type { ExtractionMethod, KeyphraseExample } from '../../../src/core/keyphrases/method';
import { Analyser } from '../../../src/core/text/analyse';
import { fullText } from '../../../src/core/text/analysis';
import { Lexicon } from '../../../src/core/text/lexicon';

export interface Written {
  title?: string;
  text: string;
  keywords?: string[];
}

/** A collection of these documents, and each as an example. With no `general`, a small one takes IDF from its passages. */
export function collect(records: (string | Written)[], language = 'en', general?: FrequencyList) {
  const lexicon = new Lexicon();
  const written = records.map((record): Written => (typeof record === 'string' ? { text: record } : record));
  const documents = written.map(({ title = '', text }) => {
    const { starts, tokens, definitions, otherReadings } = new Analyser(lexicon).analyse(
      fullText(title, text),
      language,
    );
    const titleEnd = starts.filter((start) => start < title.length).length;
    return { tokens, definitions, otherReadings, language, titleEnd };
  });
  const collection = new Collection(documents, lexicon, general);
  const examples = documents.map((document, i): KeyphraseExample => ({
    text: collection.textOf(document),
    gold: new Map((written[i].keywords ?? []).map((term) => [collection.keyOf(term, language), term])),
  }));
  return { collection, examples, texts: examples.map(({ text }) => text) };
}

/** Each document's best phrases. */
export function extract(
  method: ExtractionMethod,
  records: (string | Written)[],
  { k = 10, options = {}, learned = null as unknown, language = 'en' } = {},
) {
  const { collection, texts } = collect(records, language);
  const weigh = method.weigher(collection, method.options.parse(options), learned, () => {});
  return texts.map((text) => bestPhrases(text, weigh(text), k, collection.lexicon));
}

export function train(method: ExtractionMethod, records: Written[], options = {}) {
  const { collection, examples } = collect(records);
  return method.train!(examples, collection, method.options.parse(options), () => {}).learned;
}
