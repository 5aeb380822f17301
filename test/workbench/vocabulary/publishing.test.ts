import { existsSync, linkSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { afterAll, describe, expect, it } from 'vitest';
import { MOST_PDF_LINES } from '../../../src/contract/publishing';
import { SAMPLE, scratchFolder } from '../../support/scratch';
import { open } from '../support';
import { storedTriples, TURTLE_PREFIXES } from './stored';

const { folder, write, newProject } = scratchFolder();
const project = newProject();
const workbench = open(project, 1);
afterAll(() => workbench.close());
const THESAURUS = join(dirname(SAMPLE), 'thesaurus.ttl');
const language = 'en';

let made = 0;
const importFile = async (path: string) =>
  (await workbench.call('vocabulary.import', { name: `Vocabulary ${made++}`, path })).vocabulary.id;
const load = (turtle: string) => importFile(write('source.ttl', TURTLE_PREFIXES + turtle));
async function publish(vocabulary: number, name: string, withCandidates = true) {
  const path = join(folder, name);
  const { warnings } = await workbench.call('vocabulary.export', {
    vocabulary,
    path,
    publish: true,
    withCandidates,
  });
  return { path, warnings, bytes: readFileSync(path) };
}

describe('publishing', () => {
  it('leaves the project as it was, and gives the same bytes again, gzipped or not', async () => {
    const vocabulary = await importFile(THESAURUS);
    const before = storedTriples(project, vocabulary);
    const first = await publish(vocabulary, 'first.ttl');
    expect(gunzipSync((await publish(vocabulary, 'second.ttl.gz')).bytes)).toEqual(first.bytes);
    expect(storedTriples(project, vocabulary)).toEqual(before);
    const plain = await workbench.call('vocabulary.export', { vocabulary, path: join(folder, 'plain.nt') });
    expect(plain.triples).toBe(before.length);

    const again = await importFile(first.path);
    expect(storedTriples(project, again).length).toBeGreaterThan(before.length);
    expect((await workbench.call('checks.summary', { vocabulary: again, language })).errors).toBe(0);
    expect((await publish(again, 'third.ttl')).bytes.toString()).toBe(first.bytes.toString());
  });

  it('dates an edited concept, until the edit is undone', async () => {
    const vocabulary = await load(':a skos:prefLabel "A"@en ; skos:related :b ; skos:inScheme :s .');
    const before = (await publish(vocabulary, 'dated.nt')).bytes.toString();
    const label = { role: 'altLabel', text: 'Alpha', language } as const;
    await workbench.call('vocabulary.edit', {
      vocabulary,
      language,
      edits: [{ type: 'add-label', resource: 'x:a', label }],
    });
    const edited = (await publish(vocabulary, 'dated.nt')).bytes.toString();
    expect(edited.match(/^\S+(?= \S+modified>)/gm)?.sort()).toEqual(['<x:a>', '<x:s>']);
    await workbench.call('vocabulary.undo', { vocabulary });
    expect((await publish(vocabulary, 'dated.nt')).bytes.toString()).toBe(before);
  });

  it('can leave candidates out, and moves their children up', async () => {
    const vocabulary =
      await load(`:top skos:prefLabel "Top"@en . :low skos:prefLabel "Low"@en ; skos:broader :mid .
      :mid skos:prefLabel "Middle"@en ; skos:broader :top ; skos:related :other .`);
    const edits = [{ type: 'set-status' as const, concepts: ['x:mid'], status: 'candidate' as const }];
    await workbench.call('vocabulary.edit', { vocabulary, language, edits });
    const { bytes, warnings } = await publish(vocabulary, 'approved.nt', false);
    expect(bytes.toString()).not.toContain('x:mid');
    expect(bytes.toString()).toMatch(/<x:low> \S+#broader> <x:top>/);
    expect(warnings).toContain('1 candidate was left out, and 1 narrower concept moved up.');

    const input = { vocabulary, display: 'hierarchical', withCandidates: false } as const;
    const { lines } = await workbench.call('display.preview', input);
    expect(lines.slice(-2)).toMatchObject([
      { text: 'Top', depth: 0 },
      { text: 'Low', depth: 1 },
    ]);
  });
});

describe('an export', () => {
  it('never replaces the project, under any name', async () => {
    const vocabulary = await importFile(THESAURUS);
    const alias = join(folder, 'alias.ttl');
    linkSync(project, alias);
    for (const path of [project, `${project}-wal`, alias]) {
      await expect(workbench.call('vocabulary.export', { vocabulary, path, as: 'turtle' })).rejects.toThrow(
        'names a project',
      );
      await expect(
        workbench.call('display.export', { vocabulary, path, display: 'permuted' }),
      ).rejects.toThrow('names a project');
    }
  });

  it('keeps the earlier file when it is cancelled', async () => {
    const vocabulary = await load(
      Array.from({ length: 20_000 }, (_, i) => `:c${i} a skos:Concept .`).join('\n'),
    );
    const path = write('kept/earlier.ttl', 'earlier');
    const stop = new AbortController();
    const job = {
      signal: stop.signal,
      onProgress: ({ stage }: { stage: string }) => stage === 'Writing the file' && stop.abort(),
    };
    await expect(
      workbench.call('vocabulary.export', { vocabulary, path, publish: true }, job),
    ).rejects.toMatchObject({ kind: 'cancelled' });
    expect([readFileSync(path, 'utf8'), readdirSync(dirname(path))]).toEqual(['earlier', ['earlier.ttl']]);
  });

  it('refuses a display that is too long for a PDF, but not as a web page', async () => {
    const words = Array.from({ length: 19 }, (_, i) => `word${i}`).join(' ');
    const concept = (i: number) => `:c${i} a skos:Concept ; skos:prefLabel "${words} n${i}"@en .`;
    const vocabulary = await load(
      Array.from({ length: MOST_PDF_LINES / 20 }, (_, i) => concept(i)).join('\n'),
    );
    const input = { vocabulary, path: join(folder, 'long.html'), display: 'permuted' } as const;
    await expect(workbench.call('display.export', { ...input, forPdf: true })).rejects.toThrow(
      'Save it as a web page',
    );
    expect(existsSync(input.path)).toBe(false);
    expect((await workbench.call('display.export', input)).lines).toBeGreaterThan(MOST_PDF_LINES);
  });

  it('refuses a display in a language that no concept has', async () => {
    const input = { vocabulary: await importFile(THESAURUS), path: join(folder, 'fi.html'), language: 'fi' };
    await expect(workbench.call('display.export', { ...input, display: 'alphabetical' })).rejects.toThrow(
      'No concept has',
    );
  });
});
