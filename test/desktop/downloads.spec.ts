import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { SCREENS } from '../../src/contract/shell';
import { startLocalHub } from '../support/local-hub';
import { lacksTestModel, TEST_MODEL_FOLDER } from '../support/neural-model';
import { ROOT, test } from './desktop';

test('downloads a model when asked, and opens no connection otherwise', async ({ desktop }) => {
  test.skip(lacksTestModel(join(ROOT, 'out/cli')), 'The test model cannot be had.');
  const hub = await startLocalHub();
  const log = desktop.write('connections.log', '');
  const logged = () => new Set(readFileSync(log, 'utf8').trim().split('\n'));
  desktop.env = { HF_ENDPOINT: hub.address, CONNECTIONS_LOG: log };
  const page = await desktop.restart(`--log-net-log=${desktop.path('chromium.json')}`);
  await desktop.app.evaluate(
    (_, watcher) => {
      process.getBuiltinModule('node:module').createRequire(watcher)(watcher);
      process.env.NODE_OPTIONS = `--require "${watcher}"`;
    },
    join(ROOT, 'test/support/log-connections.cjs'),
  );

  await desktop.openSample();
  for (const { id, name } of SCREENS) {
    await desktop.menu(id);
    await expect(
      page.getByRole('navigation', { name: 'Project' }).getByRole('button', { name }),
    ).toHaveAttribute('aria-current');
  }
  await desktop.menu('downloads');
  const card = page.getByRole('listitem', { name: 'all-MiniLM-L6-v2' });
  const press = (name: string) => card.getByRole('button', { name, exact: true }).press('Enter');
  await expect(card).toContainText('English · 91 MB · Licence: Apache 2.0');

  await desktop.answerDialogs(desktop.folder);
  await desktop.button('Install from a folder…').click();
  await expect(page.getByRole('alert')).toContainText('holds no model');
  await desktop.answerDialogs(TEST_MODEL_FOLDER);
  await desktop.button('Install from a folder…').click();
  await press('Remove');
  await page.getByRole('alertdialog').getByRole('button', { name: 'Remove' }).click();
  await expect(card).not.toContainText('Installed');
  expect(logged()).toEqual(new Set(['watching a process', 'watching a thread']));

  hub.fault = 'breaks';
  await press('Download');
  await expect(card.getByRole('alert')).toContainText('The download broke off');
  await desktop.expectAccessible();
  hub.fault = 'stalls';
  await press('Continue');
  await expect(card).toContainText(/\d+ of 91 MB/);
  await desktop.menu('corpora');
  await page
    .getByRole('group', { name: 'Installing a model' })
    .getByRole('button', { name: 'Cancel' })
    .click();
  await desktop.menu('downloads');
  await expect(card).toContainText('Partly downloaded');
  hub.fault = null;
  await press('Continue');
  await expect(card.getByRole('button', { name: 'Remove' })).toBeFocused();
  expect(logged()).toContain('connect');
  hub.close();

  await desktop.restart();
  const { constants, events } = JSON.parse(readFileSync(desktop.path('chromium.json'), 'utf8'));
  const connecting = ['TCP_CONNECT', 'UDP_CONNECT', 'HOST_RESOLVER_MANAGER_REQUEST'].map(
    (name) => constants.logEventTypes[name],
  );
  expect(connecting).not.toContain(undefined);
  expect(events.filter(({ type }: { type: number }) => connecting.includes(type))).toEqual([]);
});
