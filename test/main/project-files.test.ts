import { expect, it } from 'vitest';
import {
  projectArgument,
  projectFile,
  safeFileName,
  withProjectExtension,
} from '../../src/main/project-files';

it('adds the extension only where it is lacking, in any letter case', () => {
  expect(['a', 'a.v2', 'a.HEADWORD'].map(withProjectExtension)).toEqual([
    'a.headword',
    'a.v2.headword',
    'a.HEADWORD',
  ]);
  expect(projectFile('/x/Tides.v2.Headword').name).toBe('Tides.v2');
});

it('finds the project among Electron’s own arguments', () => {
  expect(projectArgument(['electron', '.', 'My work.headword', '--log-file=x.headword'])).toBe(
    'My work.headword',
  );
  expect(projectArgument(['electron', '--no-sandbox', '.'])).toBeUndefined();
  expect(projectArgument(['headword', 'file:///x/My%20caf%C3%A9.headword'])).toBe('/x/My café.headword');
});

it.each([
  ['../../notes/x', 'notes x'],
  ['topic: a|b\n', 'topic a b'],
  [' . ', 'Untitled'],
  ['图书馆', '图书馆'],
])('suggests %j as a plain file name', (text, name) => expect(safeFileName(text)).toBe(name));
