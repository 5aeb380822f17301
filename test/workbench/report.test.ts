import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { version } from '../../package.json';
import type { WorkbenchInput } from '../../src/contract/workbench';
import { commandIn } from '../cli/headword';
import { SAMPLE, scratchFolder } from '../support/scratch';
import { open, where } from './support';

const scratch = scratchFolder();
const workbench = open(scratch.newProject());
const path = join(scratch.folder, 'report.html');
const target = { corpus: 'sample', where: where('subject', 'Peatlands') };
const written = () => readFileSync(path, 'utf8');

async function report(source: WorkbenchInput<'report.export'>['source']) {
  await workbench.call('report.export', { source, path });
  return written();
}

beforeAll(() => workbench.call('corpora.import', { paths: [SAMPLE], corpus: 'sample' }));
afterAll(() => workbench.close());

it('has every keyword, two quotations for each, and the run’s own settings', async () => {
  const settings = { target, k: 7, lambda: 0.9, minDf: 4, pinned: ['DOC'], blocked: ['raised bog'] };
  const selection = await workbench.call('selection.run', settings);
  const html = await report({ settings });
  for (const { term, count } of selection.keywords)
    expect(html).toMatch(new RegExp(`<td>${term}[^<]*</td><td class="number">${count}<`));
  expect(html.match(/<blockquote>/g)).toHaveLength(14);
  for (const words of [
    `Headword ${version} selected 7 keywords to represent 38 documents (${selection.target.words.toLocaleString('en')} words) of the corpus “sample” (subject: Peatlands).`,
    'the rest of “sample”: 114 documents',
    `at least 4 documents of the target, of which there were ${selection.candidates}.`,
    'λ = 0.9,',
    'Pinned to the start of the list: “DOC”. Blocked: “raised bog”.',
    'Akash, Huang',
  ])
    expect(html).toContain(words);
});

it('names the method and the context that were really used', async () => {
  const html = await report({ settings: { target: { corpus: 'sample' }, method: 'lo' } });
  expect(html).toMatch(/The context was general English.*Log-odds ratio.*Monroe/s);
  expect(html).not.toContain('gave the background a weight');
});

it('reports a saved run as it was, even once its documents have gone', async () => {
  await workbench.call('corpora.import', { paths: [SAMPLE], corpus: 'copy' });
  await workbench.call('stopList.write', { terms: ['peat'] });
  const settings = { target: { ...target, corpus: 'copy' } };
  const { id: run } = await workbench.call('runs.save', { name: '<script>=1+1', settings });
  await workbench.call('stopList.write', { terms: [] });
  const whole = await report({ run });
  expect(whole).toContain('<h1>&#60;script&#62;=1+1</h1>');
  expect(whole).toContain('The project’s stop list was “peat”.');

  await workbench.call('corpora.delete', { corpus: 'copy' });
  await workbench.call('corpora.freeSpace', {});
  const bare = await report({ run });
  expect(bare).toMatch(/No passages can be quoted\. .*deleted/);
  expect(bare.match(/<table>.*<\/table>/s)![0]).toBe(whole.match(/<table>.*<\/table>/s)![0]);
});

it('is written by the command line', async () => {
  const { code } = await commandIn(scratch.folder)(
    'select',
    SAMPLE,
    '--where',
    'subject=Urban transport',
    '--output',
    path,
  );
  expect(code).toBe(0);
  expect(written()).toMatch(/<h1>Keywords of “records.jsonl” \(subject: Urban transport\).*<svg.*<mark>/s);
});
