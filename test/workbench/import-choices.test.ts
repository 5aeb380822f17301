import { dirname } from 'node:path';
import { expect, it } from 'vitest';
import type { Workbench } from '../../src/workbench/workbench';
import { scratchFolder } from '../support/scratch';
import { withWorkbench } from './support';

const scratch = scratchFolder();
const REGISTER = scratch.write(
  'register.csv',
  'Loans\n\nRef;Heading;Summary;Remarks;Entered\n7;Ice;Short.;The harbour froze.;07/03/2019\n8;Thaw;;The ferry ran.;02/04/2019\n',
);

async function documents(workbench: Workbench) {
  const { rows } = await workbench.call('documents.page', { set: { corpus: 'c' }, offset: 0, limit: 9 });
  return Promise.all(rows.map(({ number }) => workbench.call('documents.read', { number })));
}

it('previews what an import then stores, with the columns and the order of dates that were chosen', () =>
  withWorkbench(scratch.newProject(), async (workbench) => {
    const columns: [string, 'title' | 'text' | 'date' | 'skip'][] = [
      ['heading', 'title'],
      ['Remarks', 'text'],
      ['Entered', 'date'],
      ['Ref', 'skip'],
    ];
    const unsure = await workbench.call('import.preview', { paths: [REGISTER], columns });
    expect(unsure.problems.map(({ remedy }) => remedy)).toContain('date-order');
    expect(unsure.layouts[0].documents.map(({ date }) => date)).toEqual(['2019', '2019']);
    expect(await workbench.call('corpora.list', {})).toEqual([]);

    const reading = { paths: [REGISTER], columns, dateOrder: 'month-day' as const };
    const { layouts } = await workbench.call('import.preview', reading);
    expect(layouts[0].columns.map(({ use }) => use)).toEqual(['skip', 'title', 'field', 'text', 'date']);
    await workbench.call('corpora.import', { ...reading, corpus: 'c' });
    const stored = await documents(workbench);
    expect(stored.map(({ title, text, date }) => ({ title, opening: text, date }))).toEqual(
      layouts[0].documents,
    );
    expect(stored[0]).toMatchObject({ date: '2019-07-03', origin: { dateSource: 'the column “Entered”' } });
    expect(stored[0].fields).toEqual({ Summary: 'Short.' });
  }));

it('lets a column that proves the order of its dates outrank the choice', () =>
  withWorkbench(scratch.newProject(), async (workbench) => {
    const paths = [scratch.write('proven.csv', 'title,date\nIce,07/03/2019\nThaw,31/03/2019\n')];
    const { layouts } = await workbench.call('import.preview', { paths, dateOrder: 'month-day' });
    expect(layouts[0].documents.map(({ date }) => date)).toEqual(['2019-03-07', '2019-03-31']);
  }));

it('remembers an import until it is finished, and resumes it without storing anything twice', async () => {
  const project = scratch.newProject();
  const folder = dirname(scratch.write('post/a.txt', 'The harbour froze.'));
  const request = { paths: [folder], corpus: 'c' };
  await withWorkbench(project, async (workbench) => {
    await workbench.call('corpora.import', request);
    expect(await workbench.call('import.unfinished', {})).toBeNull();
    scratch.write('post/b.txt', 'The ferry ran.');
    await workbench.call('corpora.import', request, { signal: AbortSignal.abort() });
  });
  await withWorkbench(project, async (workbench) => {
    expect(await workbench.call('import.unfinished', {})).toEqual(request);
    const { outcomes } = await workbench.call('corpora.import', { ...request, resume: true });
    expect(outcomes).toEqual({ duplicate: 1, read: 1 });
    expect((await documents(workbench)).map(({ id }) => id)).toEqual(['a', 'b']);
    expect(await workbench.call('import.unfinished', {})).toBeNull();
  });
});
