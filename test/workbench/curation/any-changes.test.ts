import fc from 'fast-check';
import { expect, it } from 'vitest';
import type { Change, DocumentEdit } from '../../../src/contract/curation';
import { Project } from '../../../src/project/project';
import type { Workbench } from '../../../src/workbench/workbench';
import { scratchFolder } from '../../support/scratch';
import { manyRecords, withWorkbench } from '../support';
import { expectConsistent, storesOf } from './stored';

const { newProject, jsonLines } = scratchFolder();

const records = manyRecords(8).map((record, i) => ({
  ...record,
  ...(i % 2 === 0 && {
    title: `Survey ${i}`,
    date: `201${i}`,
    keywords: ['bog', 'Peat'],
    authors: ['Bog', 'fen'],
  }),
  ...(i === 4 && { text: '' }),
}));

const field = fc.constantFrom('keywords', 'Subjects', 'group', 'GROUP', 'authors', '__proto__');
const value = fc.constantFrom('bog', 'BOG', 'peat', 'g1', '=1+1');
const edit: fc.Arbitrary<DocumentEdit> = fc.oneof(
  fc.record({
    kind: fc.constantFrom('set', 'add', 'remove'),
    field,
    values: fc.array(value, { maxLength: 3 }),
  }),
  fc.record({ kind: fc.constant('replace'), field, value, by: value }),
  fc.record({ kind: fc.constant('rename'), field, to: field }),
  fc.record({ kind: fc.constant('date'), date: fc.constantFrom('', '2012', '7 March 2012') }),
  fc.record({ kind: fc.constant('language'), language: fc.constantFrom('en', 'French') }),
  fc.record({ kind: fc.constant('title'), title: fc.constantFrom('', 'Zebras of the fen') }),
);
const kind = fc.constantFrom(
  'edit',
  'edit',
  'edit',
  'edit',
  'delete',
  'merge',
  'mark',
  'rename',
  'stop',
  'undo',
  'redo',
);
const step = fc.record({
  kind,
  edit,
  value,
  places: fc.uniqueArray(fc.nat(7), { minLength: 1, maxLength: 4 }),
});
type Step = typeof step extends fc.Arbitrary<infer Value> ? Value : never;

async function perform(workbench: Workbench, { kind, edit, value, places }: Step): Promise<Change | null> {
  const [{ name: corpus }] = await workbench.call('corpora.list', {});
  const set = { corpus };
  const { rows } = await workbench.call('documents.page', { set, offset: 0, limit: 10 });
  const numbers = places.flatMap((place) => rows[place]?.number ?? []);
  if (kind === 'undo' || kind === 'redo') return workbench.call(`corpora.${kind}`, {});
  if (kind === 'stop') return workbench.call('stopList.add', { terms: [value] });
  if (kind === 'rename')
    return workbench.call('corpora.describe', { corpus, name: value, description: corpus });
  if (numbers.length === 0) return null;
  if (kind === 'edit') {
    const chosen = edit.kind === 'title' ? numbers.slice(0, 1) : numbers.length > 2 ? null : numbers;
    return workbench.call('documents.edit', { set, numbers: chosen, edit });
  }
  if (kind === 'delete' || numbers.length < 2) return workbench.call('documents.delete', { set, numbers });
  if (kind === 'mark')
    return workbench.call('duplicates.mark', { corpus, numbers, areDistinct: value !== 'g1' });
  return workbench.call('duplicates.merge', { corpus, groups: [{ numbers, keep: numbers[0] }] });
}

function editsOf(path: string) {
  const project = Project.snapshot(path);
  const { edits } = project.corpora.revision();
  project.close();
  return edits;
}

it('any changes keep the totals and indexes right, and undoing them restores each earlier state', async () => {
  const path = newProject();
  await withWorkbench(path, async (workbench) => {
    await workbench.call('corpora.import', { corpus: 'c', paths: [jsonLines(records)] });
    const property = fc.asyncProperty(fc.array(step, { minLength: 6, maxLength: 12 }), async (steps) => {
      // An empty redo line, so that every state that a redo reaches is in `states`.
      await workbench.call('corpora.freeSpace', {});
      const states = [storesOf(path)];
      let at = 0;
      for (const one of steps) {
        const edits = editsOf(path);
        const change = await perform(workbench, one);
        if (change) at += one.kind === 'undo' ? -1 : 1;
        if (change && one.kind !== 'undo' && one.kind !== 'redo') states.splice(at, Infinity, storesOf(path));
        expect(storesOf(path)).toEqual(states[at]);
        expectConsistent(path);
        expect(editsOf(path)).toBeGreaterThanOrEqual(
          edits + Number(Boolean(change) && ['edit', 'delete', 'merge'].includes(one.kind)),
        );
      }
      while (await workbench.call('corpora.undo', {})) expect(storesOf(path)).toEqual(states[--at]);
      expect(at).toBe(0);
    });
    await fc.assert(property, { seed: 4, numRuns: 20, endOnFailure: true });
  });
});
