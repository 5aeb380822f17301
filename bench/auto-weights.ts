import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { generalLanguage, type FrequencyList } from '../src/core/candidates/frequency-list';
import { FEWEST_DOCUMENTS } from '../src/core/keyphrases/collection';
import { describer, FEATURES } from '../src/core/keyphrases/evidence/features';
import { Habits } from '../src/core/keyphrases/evidence/habits';
import { lengthOf, weightsFor } from '../src/core/keyphrases/evidence/weights';
import { nounPhrasesOf } from '../src/core/keyphrases/methods/auto';
import { capitalsForced, gapOf, isContentWord, packToken, Tag, tagOf, wordOf } from '../src/core/text/token';
import { collect, type Written } from '../test/core/keyphrases/support';
import { PROJECT } from './measuring';
import type { Measurement } from './report';

interface Source {
  records: Written[];
  language?: string;
  /** Its part in the loss. */
  share: number;
}

/** A document's candidates. */
interface Choice {
  rows: Float32Array[];
  isKey: boolean[];
  length: number;
  weight: number;
}

const WIDTH = FEATURES.length;
const RIDGE = 2e-3;
const STEPS = 300;
/** The same weights serve small collections, so each source is also read in small parts, for this much. */
const SMALL_SHARE = 0.3;

const read = (name: string): Written[] =>
  gunzipSync(readFileSync(join(PROJECT, `../shared/data/${name}.jsonl.gz`)))
    .toString()
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line) as Written);

/** Fits the weights of `auto` afresh, prints them, and compares them with those in the source. */
export async function benchAutoWeights(): Promise<Measurement[]> {
  const general = await generalLanguage();
  const papers = read('keyphrases/semeval2010.train');
  const reports = read('indexing/fao-fr/train');
  const english: Source[] = [
    { records: read('keyphrases/inspec.train'), share: 0.5 },
    { records: papers, share: 1 },
    { records: papers.map((paper) => ({ ...paper, text: abstractOf(paper.text) })), share: 1 },
    { records: read('keyphrases/kpcrowd.train'), share: 0.6 },
  ];
  const others: Source[] = [
    { records: reports, language: 'fr', share: 0.7 },
    {
      records: reports.map((each) => ({ ...each, text: each.text.slice(0, 2000) })),
      language: 'fr',
      share: 0.7,
    },
    { records: read('indexing/yso-asklib/train').slice(0, 1000), language: 'fi', share: 0.7 },
  ];
  const [tagged, untagged] = [
    english.flatMap((source) => choicesOf(source, general, true)),
    [...english.map((each) => ({ ...each, share: each.share / 2 })), ...others].flatMap((source) =>
      choicesOf(source, general, false),
    ),
  ].map(fit);
  const columns = [tagged, tagged.slice(WIDTH), untagged, untagged.slice(WIDTH)];
  FEATURES.forEach((name, i) =>
    console.error(`  ${name}: [${columns.map((column) => +column[i].toFixed(2)).join(', ')}],`),
  );
  const shipped = [true, false].flatMap((isTagged) => [
    ...weightsFor(0, isTagged),
    ...weightsFor(Infinity, isTagged),
  ]);
  const drift = Math.max(...[...tagged, ...untagged].map((weight, i) => Math.abs(weight - shipped[i])));
  return [
    {
      name: 'Greatest change in a weight of auto, when fitted afresh',
      ours: drift,
      peer: 0.1,
      peerName: 'the tolerance',
      unit: '',
      atMost: 1,
    },
  ];
}

/** Abstracts with their authors' and readers' keywords, which are shorter than an indexer's. */
function abstractOf(paper: string): string {
  const rest = paper.slice(paper.search(/(?<=abstract\s)|$/i)) || paper;
  return rest.slice(0, Math.min(2000, rest.search(/Categories and|General Terms|1\.? +INTRO|$/i)));
}

function choicesOf(
  { records, language, share }: Source,
  general: FrequencyList,
  isTagged: boolean,
): Choice[] {
  return [500, FEWEST_DOCUMENTS - 1].flatMap((size) => {
    const choices: Choice[] = [];
    for (let from = 0; from < records.length; from += size) {
      const { collection, examples } = collect(records.slice(from, from + size), language, general);
      if (!isTagged) for (const { text } of examples) removeTags(text.tokens);
      const habits = new Habits(collection);
      for (const { text, gold } of examples) {
        const describe = describer(text, habits);
        const candidates = nounPhrasesOf(text, 5);
        const rows = candidates.map((candidate) => {
          const row = new Float32Array(WIDTH);
          describe(candidate, row);
          return row;
        });
        const isKey = candidates.map(({ key }) => gold.has(key));
        choices.push({ rows, isKey, length: lengthOf(text.tokens.length), weight: 0 });
      }
    }
    const keys = choices.flatMap(({ isKey }) => isKey.filter(Boolean)).length;
    const weight = (share * (size < FEWEST_DOCUMENTS ? SMALL_SHARE : 1)) / keys;
    return choices.filter(({ isKey }) => isKey.includes(true)).map((choice) => ({ ...choice, weight }));
  });
}

function removeTags(tokens: Uint32Array): void {
  tokens.forEach((token, at) => {
    if (isContentWord(tagOf(token)))
      tokens[at] = packToken(wordOf(token), Tag.Untagged, gapOf(token), capitalsForced(token));
  });
}

/** Makes each document's keyphrases likely under a softmax over its candidates, by descent with momentum. */
function fit(choices: Choice[]): Float64Array {
  const weights = new Float64Array(2 * WIDTH);
  const speed = new Float64Array(2 * WIDTH);
  for (let step = 0; step < STEPS; step++) {
    const gradient = weights.map((weight) => RIDGE * weight);
    for (const { rows, isKey, length, weight } of choices) {
      const blend = FEATURES.map((_, i) => (1 - length) * weights[i] + length * weights[WIDTH + i]);
      const odds = rows.map((row) => {
        let sum = 0;
        for (let i = 0; i < WIDTH; i++) sum += blend[i] * row[i];
        return Math.exp(sum);
      });
      const scale = isKey.filter(Boolean).length / odds.reduce((a, b) => a + b);
      const slope = new Float64Array(WIDTH);
      rows.forEach((row, r) => {
        const error = weight * (odds[r] * scale - +isKey[r]);
        for (let i = 0; i < WIDTH; i++) slope[i] += error * row[i];
      });
      slope.forEach((value, i) => {
        gradient[i] += (1 - length) * value;
        gradient[WIDTH + i] += length * value;
      });
    }
    gradient.forEach((value, i) => (weights[i] -= speed[i] = 0.93 * speed[i] + 0.15 * value));
  }
  return weights;
}
