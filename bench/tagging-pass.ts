// The peer for import: wink-nlp tagging every abstract on one thread. Reading the file and loading the model are not timed.
import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import model from 'wink-eng-lite-web-model';
import winkNLP from 'wink-nlp';

const lines = gunzipSync(readFileSync(process.argv[2])).toString().trim().split('\n');
const texts = lines.map((line) => JSON.parse(line)).map(({ title, text }) => `${title}\n${text}`);
const nlp = winkNLP(model, ['pos']);

const start = performance.now();
for (const text of texts) nlp.readDoc(text).tokens().out(nlp.its.pos);
console.log((performance.now() - start) / 1000);
