import { afterAll } from 'vitest';
import type { EditInput } from '../../../../src/contract/edits';
import { scratchFolder } from '../../../support/scratch';
import { open } from '../../support';
import { storedTriples, TURTLE_PREFIXES } from '../stored';

/** A concept whose URI is `x:` and its label without spaces. */
export const concept = (label: string, more = '') =>
  `<x:${label.replaceAll(' ', '')}> a skos:Concept ; skos:prefLabel "${label}"@en ; ${more} .\n`;

/** One project for a file's tests, each of which loads vocabularies and corpora of its own. */
export function growthProject() {
  const { write, newProject, jsonLines } = scratchFolder();
  const path = newProject();
  let workbench = open(path);
  afterAll(() => workbench.close());
  const call: typeof workbench.call = (...args) => workbench.call(...args);
  let made = 0;

  return {
    call,
    async restart() {
      await workbench.close();
      workbench = open(path);
    },
    async corpus(records: string | (string | object)[], language = 'en') {
      const corpus = `Corpus ${made++}`;
      const file =
        typeof records === 'string'
          ? records
          : jsonLines(
              records.map((one, id) => (typeof one === 'string' ? { id, text: one } : { id, ...one })),
            );
      await call('corpora.import', { paths: [file], corpus, language });
      return { corpus };
    },
    async vocabulary(...turtle: string[]) {
      const name = `Vocabulary ${made++}`;
      const file = write(`${name}.ttl`, TURTLE_PREFIXES + turtle.join(''));
      const { id: vocabulary, language } = (await call('vocabulary.import', { name, path: file })).vocabulary;
      const shown = { vocabulary, language };
      return {
        name,
        vocabulary,
        shown,
        held: { of: vocabulary, language },
        read: async (uri: string) => (await call('vocabulary.read', { ...shown, uri }))!,
        edit: (...edits: EditInput[]) => call('vocabulary.edit', { ...shown, edits }),
        undo: () => call('vocabulary.undo', { vocabulary }),
        warrant: (uri: string) => call('growth.warrant', { ...shown, uri }),
        triples: () => storedTriples(path, vocabulary),
      };
    },
  };
}
