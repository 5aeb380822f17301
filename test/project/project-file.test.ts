import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import Database from 'better-sqlite3';
import { expect, it } from 'vitest';
import { MIGRATIONS } from '../../src/project/migrations';
import { APPLICATION_ID, openForWriting } from '../../src/project/project-file';
import { scratchFolder } from '../support/scratch';

const scratch = scratchFolder();

function expectRefusedUntouched(path: string, message: RegExp) {
  const state = () => [readFileSync(path), readdirSync(dirname(path))];
  const before = state();
  for (const create of [false, true]) expect(() => openForWriting(path, create)).toThrow(message);
  expect(state()).toEqual(before);
}

it('makes one file with the application id and the format version', () => {
  const path = scratch.write('new/a.headword', '');
  const db = openForWriting(path, true);
  const pragmas = ['application_id', 'user_version', 'journal_mode'].map((name) =>
    db.pragma(name, { simple: true }),
  );
  db.close();
  expect(pragmas).toEqual([APPLICATION_ID, MIGRATIONS.length, 'wal']);
  expect(readdirSync(dirname(path))).toEqual(['a.headword']);
});

it('refuses a file that is no database', () => {
  expectRefusedUntouched(scratch.write('text/notes.headword', 'My notes'), /not a Headword project/);
});

it('refuses another program’s database', () => {
  const path = scratch.write('other/zotero.sqlite', '');
  new Database(path).exec('PRAGMA journal_mode = WAL; CREATE TABLE items (id)').close();
  expectRefusedUntouched(path, /not a Headword project/);
});

it('refuses a project from a newer version', () => {
  const path = scratch.write('newer/a.headword', '');
  openForWriting(path, true, [...MIGRATIONS, 'CREATE TABLE later (id)']).close();
  expectRefusedUntouched(path, /newer version/);
});

it('names a missing file, a missing folder and a folder', () => {
  expect(() => openForWriting(scratch.newProject(), false)).toThrow(/no project at/);
  expect(() => openForWriting(join(scratch.folder, 'absent/a.headword'), true)).toThrow(/does not exist/);
  expect(() => openForWriting(scratch.folder, true)).toThrow(/is a folder/);
});

it('opens a project made before vocabularies, with what it held', () => {
  const path = scratch.newProject();
  openForWriting(path, true, MIGRATIONS.slice(0, 1))
    .exec("INSERT INTO corpus VALUES (1, 'reports', '')")
    .close();
  const db = openForWriting(path, false);
  expect(db.prepare('SELECT name FROM corpus UNION ALL SELECT name FROM vocabulary').pluck().all()).toEqual([
    'reports',
  ]);
  db.close();
});

it('migrates step by step, and undoes a step that fails', () => {
  const path = scratch.newProject();
  openForWriting(path, true).exec("INSERT INTO setting VALUES ('kept', '1')").close();
  const good = [...MIGRATIONS, 'CREATE TABLE second (id)'];
  expect(() => openForWriting(path, false, [...good, 'CREATE TABLE third (id); SELECT nonsense'])).toThrow(
    /nonsense/,
  );

  const db = openForWriting(path, false, good);
  expect(
    db.prepare("SELECT name FROM sqlite_schema WHERE name IN ('second', 'third')").pluck().all(),
  ).toEqual(['second']);
  expect(db.prepare('SELECT name FROM setting').pluck().all()).toEqual(['kept']);
  db.close();
});

it('keeps a vocabulary’s history when it brings a file up from format 2', () => {
  const path = scratch.write('history/a.headword', '');
  const old = openForWriting(path, true, MIGRATIONS.slice(0, 2));
  old.exec(`INSERT INTO vocabulary VALUES (1, 'v', 'x:', 'en', '{}', '{}', '2020');
    INSERT INTO journal VALUES (7, 1, '2020', 'Add a concept', 'x:a', 1, '[]')`);
  const entries = old.prepare('SELECT * FROM journal').all();
  old.close();
  const db = openForWriting(path, false);
  expect(db.prepare('SELECT * FROM journal').all()).toMatchObject(entries);
  db.close();
});
