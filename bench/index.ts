import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { availableParallelism, cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { ARXIV, benchArxiv } from './arxiv';
import { benchAutoWeights } from './auto-weights';
import { benchCuration } from './curation';
import { benchEmbedding } from './embedding';
import { benchExtractionQuality } from './extraction-quality';
import { benchExtractionSpeed } from './extraction-speed';
import { benchIndexingExports } from './indexing-exports';
import { benchIndexingQuality } from './indexing-quality';
import { benchIndexingSpeed } from './indexing-speed';
import { benchMarc } from './marc';
import { benchNeuralRanking } from './neural-ranking';
import { benchNeuralKeyphrases } from './neural-keyphrases';
import { benchOracle } from './oracle';
import { benchParents } from './parents';
import { benchPdf } from './pdf';
import { isMet, toMarkdown, type Measurement } from './report';
import { benchScaleCorpus } from './scale-corpus';
import { benchScaleVocabulary } from './scale-vocabulary';
import { benchSearch } from './search';
import { benchTrends } from './trends';
import { benchVocabulary } from './vocabulary';

const BENCHMARKS: Record<string, (scratch: string) => Promise<Measurement[]>> = {
  oracle: benchOracle,
  arxiv: benchArxiv,
  search: benchSearch,
  curation: benchCuration,
  pdf: benchPdf,
  trends: benchTrends,
  vocabulary: benchVocabulary,
  parents: benchParents,
  'indexing-quality': benchIndexingQuality,
  'indexing-speed': benchIndexingSpeed,
  'indexing-exports': benchIndexingExports,
  marc: benchMarc,
  embedding: benchEmbedding,
  'neural-ranking': benchNeuralRanking,
  'auto-weights': benchAutoWeights,
  'extraction-quality': benchExtractionQuality,
  'extraction-speed': benchExtractionSpeed,
  'neural-keyphrases': benchNeuralKeyphrases,
  'scale-corpus': benchScaleCorpus,
  'scale-vocabulary': benchScaleVocabulary,
  // Loaded only when wanted, since it brings in Playwright.
  window: async (scratch) => (await import('./window')).benchWindow(scratch),
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BENCHMARKS);
const unknown = names.find((name) => !Object.hasOwn(BENCHMARKS, name));
if (unknown !== undefined || !existsSync(ARXIV)) {
  console.error(
    unknown
      ? `The benchmarks are: ${Object.keys(BENCHMARKS).join(', ')}.`
      : 'The benchmarks need ../shared/data.',
  );
  process.exit(2);
}

const scratch = mkdtempSync(join(tmpdir(), 'headword-bench-'));
try {
  const measurements: Measurement[] = [];
  for (const name of names) {
    console.error(`Measuring ${name}…`);
    // Whatever the user has installed, a benchmark sees only the neural models that it installs itself.
    process.env.HEADWORD_MODELS = join(scratch, 'no-models');
    measurements.push(...(await BENCHMARKS[name](scratch)));
  }
  console.log(`${cpus()[0].model}, ${availableParallelism()} cores, Node ${process.versions.node}\n`);
  console.log(toMarkdown(measurements));
  if (!measurements.every(isMet)) process.exitCode = 1;
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
