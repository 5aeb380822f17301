// What one document costs a method, without the analysis of its text, which would hide a method's own growth.
import { ok } from 'node:assert';
import type { TitledDocument } from '../src/core/candidates/corpus-document';
import { generalLanguage } from '../src/core/candidates/frequency-list';
import { bestPhrases } from '../src/core/keyphrases/best-phrases';
import { Collection } from '../src/core/keyphrases/collection';
import { Lexicon } from '../src/core/text/lexicon';
import { analysed, chosenMethods, recordsOf } from './extraction-sets';
import { cpuSeconds } from './measuring';
import type { Measurement } from './report';

const TIMES = 10;
const ROUNDS = 5;
const EXAMPLES = 100;
/** A quick method is repeated for this many seconds, so that the clock can tell. */
const SHORTEST_ROUND = 0.1;

const quiet = (): void => {};

/** Ten papers as one document, beside the mean of the ten alone. Repeating one paper would add no new phrase. */
export async function measureGrowth(): Promise<Measurement[]> {
  const general = await generalLanguage();
  const lexicon = new Lexicon();
  const papers = recordsOf('semeval2010', 'train').slice(0, TIMES);
  ok(papers.length === TIMES, `The sample must have ${TIMES} documents.`);
  const joined = { text: papers.map(({ text }) => text).join('\n\n') };
  const sides = [analysed([joined], lexicon), analysed(papers, lexicon)];
  const records = recordsOf('inspec', 'train').slice(0, EXAMPLES);
  const abstracts = analysed(records, lexicon);
  const training = new Collection(abstracts, lexicon, general);
  const examples = abstracts.map((document, i) => ({
    text: training.textOf(document),
    gold: new Map(records[i].keywords.map((term) => [training.keyOf(term, 'en'), term])),
  }));

  const measurements: Measurement[] = [];
  for (const method of chosenMethods()) {
    const options = method.options.parse({});
    const learned = method.train?.(examples, training, options, quiet).learned ?? null;
    const extract = (document: TitledDocument): void => {
      const collection = new Collection([document], lexicon, general);
      const text = collection.textOf(document);
      const weigh = method.weigher(collection, options, learned, quiet);
      ok(bestPhrases(text, weigh(text), 10, lexicon).length > 0);
    };
    const least = [Infinity, Infinity];
    for (let round = 0; round < ROUNDS; round++) {
      for (const [side, documents] of sides.entries()) {
        let [spent, done] = [0, 0];
        for (; spent < SHORTEST_ROUND; done += documents.length)
          spent += await cpuSeconds(() => documents.forEach(extract));
        least[side] = Math.min(least[side], spent / done);
      }
    }
    const [ours, peer] = least;
    measurements.push({
      name: `${method.id} on ten papers as one`,
      ours,
      peer,
      peerName: 'one paper',
      unit: 's',
      atMost: 15,
    });
  }
  return measurements;
}
