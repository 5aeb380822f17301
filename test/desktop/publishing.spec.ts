import { expect } from '@playwright/test';
import { test } from './desktop';
import { Editor } from './editor';
import { Publishing } from './publishing';

const LAND = `@prefix : <https://land.example/> . @prefix skos: <http://www.w3.org/2004/02/skos/core#> .
:wet skos:prefLabel "Wetlands"@en, "Zones humides"@fr .
:bog skos:prefLabel "Bogs"@en, "Tourbières"@fr ; skos:altLabel "<b>Mires</b>"@en ; skos:hiddenLabel "Boggs"@en ;
  skos:broader :wet ; skos:related :wet .`;

test('a vocabulary is published, exported and printed', async ({ desktop }) => {
  const publishing = new Publishing(desktop);
  await desktop.newProject('Publishing');
  await new Editor(desktop).import(desktop.write('land.ttl', LAND));
  await publishing.open();

  await expect(publishing.skosmos).toContainText('1 integrity error would be published too.');
  expect(await publishing.publish()).toContain('skos:hasTopConcept :wet');
  await expect(publishing.skosmos.getByRole('list', { name: 'Warnings' })).toContainText('had no title');

  expect(await publishing.export('turtle', 'plain.ttl')).not.toContain('hasTopConcept');
  expect(await publishing.export('outline', 'outline.txt')).toBe('Wetlands\n\tBogs\n');
  await expect(publishing.asItIs).toContainText('Keeps the hierarchy and preferred labels in English');

  await expect(publishing.preview).toContainText('<b>Mires</b>');
  const pdf = await publishing.savePdf('land.pdf');
  expect(pdf.toString('latin1')).toMatch(/^%PDF-[^]*\/Dest[^]*%%EOF\s*$/);
  await publishing.chooseDisplay('Hierarchical');
  await publishing.displays.getByLabel('Language').selectOption('fr');
  await expect(publishing.preview).toHaveText('Zones humidesTourbières');
  expect(await publishing.savePage('land.html')).toMatch(/lang="fr"[^]*Zones humides[^]*Tourbières/);
  await desktop.expectAccessible();

  await desktop.answerDialogs(desktop.path('missing/land.pdf'));
  await desktop.button('Save as PDF…').click();
  await expect(desktop.page.getByRole('alertdialog')).toContainText('its folder does not exist');
  await desktop.button('OK').click();

  await desktop.button('See the checks').click();
  await expect(desktop.page.getByRole('tab', { name: 'Checks' })).toHaveAttribute('aria-selected', 'true');
});
