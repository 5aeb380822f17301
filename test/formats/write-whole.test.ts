import { readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { InputError } from '../../src/core/errors';
import { writeWhole } from '../../src/formats/write-whole';
import { folderOf } from './support';

it('replaces a file, through a link too, and leaves nothing else', async () => {
  const folder = folderOf({ 'a.csv': 'old' });
  symlinkSync(join(folder, 'a.csv'), join(folder, 'link.csv'));
  await writeWhole(join(folder, 'link.csv'), 'new');
  expect(readFileSync(join(folder, 'a.csv'), 'utf8')).toBe('new');
  expect(readdirSync(folder).sort()).toEqual(['a.csv', 'link.csv']);
});

it('names a missing folder, and a folder given as the file', async () => {
  const folder = folderOf({});
  await expect(writeWhole(join(folder, 'no/a.csv'), '')).rejects.toThrow('folder does not exist');
  await expect(writeWhole(folder, '')).rejects.toThrow(InputError);
});

it.each([
  ['ENOSPC', 'disk is full'],
  ['EACCES', 'read-only'],
])('keeps the earlier file after %s', async (code, cause) => {
  const folder = folderOf({ 'a.csv': 'old' });
  const path = join(folder, 'a.csv');
  const handle = await open(path);
  await handle.close();
  const sync = vi
    .spyOn(Object.getPrototypeOf(handle), 'sync')
    .mockRejectedValue(Object.assign(new Error(), { code }));
  onTestFinished(() => sync.mockRestore());
  await expect(writeWhole(path, 'new')).rejects.toThrow(cause);
  expect(readFileSync(path, 'utf8')).toBe('old');
  expect(readdirSync(folder)).toEqual(['a.csv']);
});
