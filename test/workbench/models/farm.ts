import { afterAll } from 'vitest';
import type { EditInput } from '../../../src/contract/edits';
import { INDEXING_METHODS } from '../../../src/core/indexing/methods';
import { FARMING_TURTLE } from '../../support/indexing-data';
import { scratchFolder } from '../../support/scratch';
import { open } from '../support';

export const TRAINED = INDEXING_METHODS.filter(({ train }) => train).map(({ id }) => id);

/** A project, with short ways to fill it and to ask for suggestions. */
export function farm() {
  const scratch = scratchFolder();
  const path = scratch.newProject();
  const workbench = open(path, 1);
  afterAll(() => workbench.close());
  const call = workbench.call.bind(workbench);
  let made = 0;

  async function addCorpus(corpus: string, records: object[]) {
    await call('corpora.import', { paths: [scratch.jsonLines(records)], corpus });
  }

  async function addVocabulary(turtle = FARMING_TURTLE) {
    const file = scratch.write('farming.ttl', turtle);
    const { id } = (await call('vocabulary.import', { name: `Farming ${++made}`, path: file })).vocabulary;
    const shown = { vocabulary: id, language: 'en' };
    return {
      ...shown,
      edit: (...edits: EditInput[]) => call('vocabulary.edit', { ...shown, edits }),
      train: (corpus: string, method: string, name = `model ${++made}`) =>
        call('models.train', { name, vocabulary: id, sets: [{ corpus }], method }),
    };
  }

  const suggest = ({ id, vocabulary }: { id: number; vocabulary: number }, corpus: string) =>
    call('indexing.suggest', { vocabulary, model: id, set: { corpus }, k: 100 });

  return { ...scratch, path, call, addCorpus, addVocabulary, suggest };
}
