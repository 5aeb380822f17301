import { join } from 'node:path';
import { expect } from '@playwright/test';
import { Checks } from './checks';
import { ROOT, test, type Desktop } from './desktop';
import { Editor } from './editor';

async function open(desktop: Desktop, path: string) {
  const [editor, checks] = [new Editor(desktop), new Checks(desktop)];
  await desktop.newProject('Checking');
  await editor.import(path);
  await checks.open();
  return { editor, checks };
}

test('the sample’s one warning is opened, fixed and brought back by keyboard', async ({ desktop }) => {
  const { editor, checks } = await open(desktop, join(ROOT, 'resources/sample/thesaurus.ttl'));
  await expect(checks.total).toHaveText('0 errors, 1 warning');
  await expect(checks.findings).toHaveText([/“Bogs” and “Fens” are related/]);
  await desktop.expectAccessible();

  await checks.grid.press('Enter');
  await expect(editor.heading).toHaveText('Bogs');
  await checks.open();
  await expect(checks.selected).toContainText('Bogs');
  await checks.grid.press('f');
  await expect(checks.changes).toHaveText([/Related.*Fens/, /Related.*Bogs/]);
  await checks.previewed();
  await desktop.expectAccessible();
  await editor.press('Enter');
  await expect(checks.allClear).toBeVisible();
  await expect(checks.option('Related siblings')).toBeFocused();

  await editor.press('ControlOrMeta+z');
  await expect(checks.findings).toHaveCount(1);
});

test('a choice of fixes, a long list, and a fix for all that is one step to undo', async ({ desktop }) => {
  const plots = Array.from(
    { length: 300 },
    (_, i) => `:p${i} skos:prefLabel "Plot  ${i}"@en ; skos:broader :bogs .`,
  );
  const turtle = `@prefix : <https://example.org/> . @prefix skos: <http://www.w3.org/2004/02/skos/core#> .
    :bogs skos:prefLabel "Bogs"@en, "Mires"@en . ${plots.join('\n')}`;
  const { editor, checks } = await open(desktop, desktop.write('plots.ttl', turtle));
  await expect(checks.total).toHaveText('1 error, 601 warnings');
  await expect(checks.list.getByRole('option').first()).toHaveText('Two preferred labels1');

  await desktop.button('Fix…').click();
  await checks.dialog.getByRole('radio', { name: /^Prefer “Mires”/ }).check();
  await expect(checks.changes).toHaveText([/Preferred label.*Bogs/, /Alternative label.*Bogs/]);
  await checks.apply();
  await expect(checks.total).toHaveText('0 errors, 601 warnings');

  const untidy = 'Stray spaces or control characters';
  await checks.show(untidy);
  await checks.grid.press('End');
  await expect(checks.selected).toContainText('Plot 299');
  expect(await checks.findings.count()).toBeLessThan(50);
  await checks.grid.press('Enter');
  await expect(editor.heading).toHaveText('Plot 299');
  await checks.open();
  await expect(checks.selected).toContainText('Plot 299');

  await checks.fix(untidy, 'Fix all…');
  await expect(checks.total).toHaveText('0 errors, 301 warnings');
  await desktop.button(/^Undo: Fix 300 findings/).click();
  await expect(checks.total).toHaveText('0 errors, 601 warnings');
});
