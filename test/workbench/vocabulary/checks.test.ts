import { expect, it } from 'vitest';
import { scratchFolder } from '../../support/scratch';
import { withWorkbench } from '../support';
import { storedTriples, TURTLE_PREFIXES } from './stored';

const { write, newProject } = scratchFolder();

it('previews a fix without writing, makes it as one step, and undoes it exactly', async () => {
  const project = newProject();
  const path = write(
    'faulty.ttl',
    `${TURTLE_PREFIXES} :a skos:prefLabel "Bogs"@en ; skos:related :lost . :gone skos:narrower :a .`,
  );
  await withWorkbench(project, async (workbench) => {
    const { id: vocabulary } = (await workbench.call('vocabulary.import', { path, name: 'Faulty' }))
      .vocabulary;
    const before = storedTriples(project, vocabulary);
    const ofCheck = { vocabulary, language: 'en', check: 'link-to-missing' };
    const list = () => workbench.call('checks.findings', { ...ofCheck, offset: 1, limit: 5 });
    const { total, rows } = await list();
    expect(total).toBe(2);
    expect(rows).toMatchObject([{ canFix: true, places: [{ uri: 'x:a', label: 'Bogs' }] }]);

    const all = { ...ofCheck, finding: null, fix: 0 };
    expect(await workbench.call('checks.preview', all)).toMatchObject({
      fixed: 2,
      left: 0,
      difference: { resources: { changed: 1, removed: 0 }, rows: [{ label: 'Bogs' }] },
    });
    expect(storedTriples(project, vocabulary)).toEqual(before);

    const { entry } = await workbench.call('checks.fix', all);
    expect(entry?.description).toBe('Fix 2 findings (Link to a missing concept)');
    expect((await list()).total).toBe(0);
    await expect(workbench.call('checks.fix', { ...all, finding: rows[0].key })).rejects.toThrow(
      'no longer applies',
    );

    await workbench.call('vocabulary.undo', { vocabulary });
    expect(storedTriples(project, vocabulary)).toEqual(before);
    expect((await list()).rows).toEqual(rows);
  });
});
