// What extraction.py does, by our own code: no project is made, as none is for the peers.
import { readFileSync } from 'node:fs';
import { bestPhrases } from '../src/core/keyphrases/best-phrases';
import { extractionMethod } from '../src/core/keyphrases/methods';
import { Lexicon } from '../src/core/text/lexicon';
import { collectionOf } from '../src/workbench/extraction/collections';
import { analysed, type KeyphraseRecord } from './extraction-sets';
import { parseLines } from './indexing-sets';

const [id, file] = process.argv.slice(2);
const method = extractionMethod(id);
const lexicon = new Lexicon();
const records = parseLines<KeyphraseRecord>(readFileSync(file, 'utf8'));
const documents = analysed(records, lexicon);
const collection = await collectionOf(documents, lexicon);
const weigh = method.weigher(collection, method.options.parse({}), null, () => {});
const lines = documents.map((document, i) => {
  const text = collection.textOf(document);
  const keywords = bestPhrases(text, weigh(text), 10, lexicon).map(({ term }) => ({ term }));
  return JSON.stringify({ id: records[i].id, keywords });
});
console.log(lines.join('\n'));
const { user, system } = process.cpuUsage();
console.error((user + system) / 1e6);
