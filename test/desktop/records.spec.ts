import { expect } from '@playwright/test';
import { SAMPLES } from '../formats/records/samples';
import { test } from './desktop';

test('exports in several formats are previewed and imported together', async ({ desktop }) => {
  const { page } = desktop;
  await desktop.newProject('Exports');
  const withIds = (name: string, prefix: string) =>
    String(SAMPLES[name]).replace(/\b[abc](?=[123]\b)/g, prefix);
  await desktop.drop(
    desktop.write('a.mrc', SAMPLES['a.mrc']),
    desktop.write('b.bib', withIds('a.bib', 'bib')),
    desktop.write('c.xml', withIds('dc.xml', 'oai')),
    desktop.write('d.xlsx', SAMPLES['a.xlsx']),
  );
  await expect(page.getByRole('list', { name: 'The first documents' }).first()).toContainText(
    'Forêts de Málaga',
  );
  await desktop.button('Import').click();
  await expect(desktop.report).toContainText('9 documents added');
  await expect(page.getByRole('article')).toContainText('From a.mrc (MARC 21). Date from MARC field 008.');
});
