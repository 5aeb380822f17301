import { homedir } from 'node:os';
import { join } from 'node:path';
import { readManifest } from '../../src/workbench/neural/store';

/** An embedding model and a generation model. `npm run bench -- neural-keyphrases` puts them here. */
export const GENERATION_MODELS =
  process.env.HEADWORD_GENERATION_MODELS ??
  join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'headword', 'generation-models');

/** Undefined, with a visible message, where it is not there. It is too large for the tests to fetch. */
export function testGenerationModel() {
  const model = readManifest(join(GENERATION_MODELS, 'xenova--flan-t5-small'));
  if (!model)
    process.stderr.write(
      'Skipping the tests that need flan-t5-small. To get it: npm run bench -- neural-keyphrases\n',
    );
  return model;
}
