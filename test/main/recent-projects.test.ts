import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, it } from 'vitest';
import { RecentProjects } from '../../src/main/recent-projects';

const folder = mkdtempSync(join(tmpdir(), 'headword-recent-'));
afterAll(() => rmSync(folder, { recursive: true }));
const project = (name: string | number) => join(folder, `${name}.headword`);

it('keeps the ten latest, once each, even when they are added together', async () => {
  const file = join(folder, 'many.json');
  const recent = new RecentProjects(file);
  await Promise.all([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 5].map((name) => recent.add(project(name))));
  await recent.forget(project(10));
  const names = (await new RecentProjects(file).list()).map(({ name }) => name);
  expect(names.join(' ')).toBe('5 11 9 8 7 6 4 3 2');
});

it.each(['["unfinished', '{"paths": 1}', '[3]'])('starts afresh from a damaged list: %s', async (content) => {
  const file = join(folder, 'damaged.json');
  writeFileSync(file, content);
  writeFileSync(project('here'), '');
  const recent = new RecentProjects(file);
  await recent.add(project('here'));
  await recent.add(project('gone'));
  expect(await recent.list()).toMatchObject([
    { name: 'gone', missing: true },
    { name: 'here', missing: false },
  ]);
});
