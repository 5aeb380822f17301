import {
  closeSync,
  linkSync,
  openSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
  writeSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { EXPORT_CALLS, workbenchInputs } from '../../src/contract/workbench';
import { startAutomaticBackups } from '../../src/main/automatic-backups';
import { MOST_BACKUP_BYTES, surplus, type BackupReason } from '../../src/project/backup-rotation';
import { BackupFolder, restoreBackup } from '../../src/workbench/backups/restoring';
import { synchronisingService } from '../../src/workbench/backups/synchronised-folder';
import { commandIn } from '../cli/headword';
import { unpackFixture } from '../fixtures/projects/unpack';
import { scratchFolder } from '../support/scratch';
import { open, withWorkbench } from '../workbench/support';
import { contentsOf } from './contents';

const scratch = scratchFolder();
const HOUR = 3_600_000;

function project(format = 4) {
  const path = scratch.newProject();
  unpackFixture(format, path);
  return path;
}

describe('backups', () => {
  it('restores the project as it was, beside the present one', async () => {
    const path = project();
    await withWorkbench(
      path,
      async (workbench) => {
        await workbench.call('stopList.add', { terms: ['only in the log so far'] });
        const then = contentsOf(path);
        const { name } = (await workbench.call('backups.make', {}))!;
        await workbench.call('vocabulary.delete', { vocabulary: 1 });
        const now = contentsOf(path);

        const restored = await restoreBackup(path, name);
        expect(restored).toBe(path.replace('.headword', ' (restored).headword'));
        expect(contentsOf(restored)).toEqual(then);
        expect(contentsOf(path)).toEqual(now);
        expect(await restoreBackup(path, name)).toContain('(restored 2)');
        await expect(restoreBackup(path, 'gone.headword')).rejects.toThrow(/no longer there/);
        expect(readdirSync(`${path}-backups`)).toEqual([name]);
        expect(() => open(join(`${path}-backups`, name))).toThrow(/among a project’s backups/);
      },
      1,
    );
  });

  it('is due only after an hour and a change, and leaves other files alone as it rotates', async () => {
    const path = project();
    const folder = new BackupFolder(path);
    await withWorkbench(
      path,
      async (workbench) => {
        const makeIfDue = () => workbench.call('backups.makeIfDue', {});
        expect(await makeIfDue()).toMatchObject({ reason: 'automatic' });
        vi.setSystemTime(Date.now() + 2 * HOUR);
        onTestFinished(() => void vi.useRealTimers());
        expect(await makeIfDue()).toBeNull();
        await workbench.call('stopList.add', { terms: ['later'] });
        expect(await makeIfDue()).not.toBeNull();
        vi.useRealTimers();
        await workbench.call('stopList.add', { terms: ['later still'] });
        expect(await makeIfDue()).toBeNull();

        writeFileSync(join(folder.path, 'mine.headword'), '');
        const made = [];
        for (let i = 0; i < 7; i++) made.unshift(await workbench.call('backups.make', {}));
        expect(folder.list().filter(({ reason }) => reason === 'manual')).toEqual(made.slice(0, 5));
        expect(readdirSync(folder.path)).toHaveLength(2 + 5 + 1);
      },
      1,
    );
  });

  it('keeps no copy of a damaged project, and says that it is damaged', async () => {
    const path = project();
    await withWorkbench(path, (workbench) => workbench.call('backups.make', {}), 1);
    const good = readdirSync(`${path}-backups`);
    const spoil = (position: number) => {
      const file = openSync(path, 'r+');
      writeSync(file, Buffer.alloc(8192, 7), 0, 8192, position);
      closeSync(file);
    };
    const backUp = () => withWorkbench(path, (workbench) => workbench.call('backups.make', {}), 1);
    for (const page of [8, 0]) {
      spoil(page * 8192);
      await expect(backUp()).rejects.toMatchObject({ kind: 'damaged' });
    }
    expect(readdirSync(`${path}-backups`)).toEqual(good);
  });

  it('does not upgrade a project whose backups have nowhere to go', () => {
    const path = project(1);
    const before = readFileSync(path);
    writeFileSync(`${path}-backups`, 'A file in the folder’s place');
    expect(() => open(path)).toThrow(/must be backed up before it is upgraded/);
    expect(readFileSync(path).equals(before)).toBe(true);
  });

  it('tells of an automatic backup that failed, and waits an hour to try again', async () => {
    vi.useFakeTimers();
    onTestFinished(() => void vi.useRealTimers());
    const [make, tell] = [vi.fn().mockRejectedValue(Object.assign(new Error(), { code: 'ENOSPC' })), vi.fn()];
    const stop = startAutomaticBackups(make, tell);
    await vi.advanceTimersByTimeAsync(HOUR / 2);
    expect(tell.mock.calls).toEqual([
      [{ kind: 'backup-failed', message: expect.stringContaining('disk is full') }],
    ]);
    await vi.advanceTimersByTimeAsync(HOUR);
    stop();
    await vi.advanceTimersByTimeAsync(2 * HOUR);
    expect(make).toHaveBeenCalledTimes(2);
  });
});

describe('rotation', () => {
  function keptAfter(
    times: number[],
    bytes: number,
    reasonOf = (i: number): BackupReason => (i ? 'automatic' : 'manual'),
  ) {
    let kept: { at: string; reason: BackupReason; bytes: number }[] = [];
    times.forEach((time, i) => {
      kept.unshift({ at: new Date(time).toISOString(), reason: reasonOf(i), bytes });
      const gone = surplus(kept);
      kept = kept.filter((backup) => !gone.includes(backup));
    });
    return kept.map(({ at }) => at.slice(5, 13));
  }
  const halfYear = Array.from({ length: 181 * 24 }, (_, hour) => Date.UTC(2025, 0, 1) + hour * HOUR);

  it('thins out with age', () => {
    expect(keptAfter(halfYear, 1e6)).toEqual([
      ...['06-30T23', '06-30T22', '06-30T21'],
      ...['06-29T23', '06-28T23', '06-27T23', '06-26T23'],
      ...['05-31T23', '04-30T23', '03-31T23'],
      '01-01T00',
    ]);
  });

  it('gives up automatic backups first for room, and never the last two', () => {
    expect(keptAfter(halfYear, MOST_BACKUP_BYTES / 3.5)).toEqual(['06-30T23', '06-30T22', '01-01T00']);
    expect(keptAfter(halfYear, MOST_BACKUP_BYTES * 2)).toEqual(['06-30T23', '06-30T22']);
  });
});

describe('a synchronised folder', () => {
  it.each([
    ['Dropbox (Library)/work', 'Dropbox'],
    ['OneDrive - County Library', 'OneDrive'],
    ['Library/CloudStorage/OneDrive-Personal/work', 'OneDrive'],
    ['Library/Mobile Documents/com~apple~CloudDocs', 'iCloud Drive'],
    ['G/My Drive', 'Google Drive'],
    ['Nextcloud2', 'Nextcloud'],
    ['Dropbox study', undefined],
    ['Documents/work', undefined],
  ])('%s is of %s', async (folder, service) => {
    expect(await synchronisingService(scratch.write(`home/${folder}/a.headword`, ''))).toBe(service);
  });

  it('is known by its marks, and through a link', async () => {
    scratch.write('marked/.stfolder', '');
    const link = join(scratch.folder, 'link');
    symlinkSync(dirname(scratch.write('marked/deep/a.headword', '')), link);
    for (const name of ['a.headword', 'not yet made.headword'])
      expect(await synchronisingService(join(link, name))).toBe('Syncthing');
  });

  it('is warned of by any command that opens a project there', async () => {
    const path = scratch.write('Dropbox/work.headword', '');
    unpackFixture(4, path);
    const { code, err } = await commandIn(scratch.folder)('export', 'sample', '--project', path);
    expect(err).toMatch(/warning: .*Dropbox synchronises/);
    expect(code).toBe(0);
  });
});

describe('an export', () => {
  it('never replaces the project, its log or a backup, under any name', async () => {
    const path = project();
    const [soft, hard] = [join(scratch.folder, 'soft.csv'), join(scratch.folder, 'hard.csv')];
    const [toOther, other] = [join(scratch.folder, 'other.csv'), project()];
    symlinkSync(path, soft);
    symlinkSync(other, toOther);
    linkSync(path, hard);
    await withWorkbench(path, async (workbench) => {
      const before = contentsOf(path);
      for (const target of [
        path,
        `${path}-wal`,
        `${path}-journal`,
        soft,
        hard,
        toOther,
        join(`${path}-backups`, 'a.HEADWORD'),
      ])
        await expect(workbench.call('file.export', { content: '', path: target }), target).rejects.toThrow(
          /names a project/,
        );
      expect(contentsOf(path)).toEqual(before);
    });
  });

  it('is any call that is given a path, unless it is known only to read it', () => {
    const withPath = Object.entries(workbenchInputs).filter(
      ([, input]) => 'shape' in input && 'path' in input.shape,
    );
    const others = withPath.map(([name]) => name).filter((name) => !EXPORT_CALLS.includes(name as never));
    expect(others.sort()).toEqual([
      'committee.read',
      'lists.import',
      'models.import',
      'stopList.readFile',
      'vocabulary.compareEdition',
      'vocabulary.import',
    ]);
    expect(withPath).toHaveLength(others.length + EXPORT_CALLS.length);
  });

  it('is refused on the command line too', async () => {
    const path = project();
    const before = contentsOf(path);
    const link = join(scratch.folder, 'phrases.jsonl');
    symlinkSync(path, link);
    const { code, err } = await commandIn(scratch.folder)(
      'export',
      'sample',
      '--project',
      path,
      '--output',
      link,
    );
    expect([code, err]).toEqual([1, expect.stringContaining('names a project')]);
    expect(contentsOf(path)).toEqual(before);
  });
});
