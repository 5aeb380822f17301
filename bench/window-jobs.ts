// The jobs that the window is watched through, each started and followed as a person would.
import { ok } from 'node:assert';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import type { Locator } from '@playwright/test';
import type { Desktop } from '../test/desktop/desktop';
import { ARXIV } from './arxiv';
import { measureCommand } from './measuring';
import {
  ABSTRACTS,
  ACM,
  CONCEPTS,
  corpusFile,
  corpusProject,
  inFigures,
  vocabularyFile,
} from './scale-inputs';

export type Watch = (name: string, job: () => Promise<unknown>) => Promise<void>;
type Sitting = (desktop: Desktop, scratch: string, watch: Watch) => Promise<void>;

const LONGEST_JOB_MS = 600_000;
const FAO = join(ARXIV, '../../indexing/fao780');

// Playwright looks for things on the window's own thread, where a search by role can itself be a stall.
const find = ({ page }: Desktop, selector: string, hasText?: string | RegExp): Locator =>
  page.locator(selector, { hasText }).first();
const press = (desktop: Desktop, name: string | RegExp): Promise<void> =>
  find(desktop, 'button, [role=tab], [role=menuitem]', name).click();
const until = (desktop: Desktop, selector: string, text?: string | RegExp): Promise<void> =>
  find(desktop, selector, text).waitFor({ timeout: LONGEST_JOB_MS });

export const untilListed = (desktop: Desktop): Promise<void> =>
  until(desktop, '[aria-label=Documents] [role=gridcell]', /\w/);

async function importVocabulary(desktop: Desktop, path: string): Promise<void> {
  await desktop.answerDialogs(path);
  await desktop.menu('import-vocabulary');
  await press(desktop, /^Import$/);
  await until(desktop, '[role=treeitem]', /\w/);
}

async function indexAsBatch(desktop: Desktop): Promise<void> {
  await desktop.menu('indexing');
  await press(desktop, /^New batch/);
  await press(desktop, 'Start reviewing');
  await until(desktop, '[aria-label=Subjects] [role=option]');
  await find(desktop, '.progress').waitFor({
    state: 'detached',
    timeout: LONGEST_JOB_MS,
  });
}

const withAbstracts: Sitting = async (desktop, scratch, watch) => {
  const abstracts = `${inFigures(ABSTRACTS.few)} abstracts`;
  const project = desktop.path('abstracts.headword');
  await measureCommand('vocabulary', 'import', ACM, '--name=ACM', `--project=${project}`);
  await desktop.launch(project);
  await desktop.answerDialogs(await corpusFile(scratch, ABSTRACTS.few));
  await watch(`Importing ${abstracts}`, async () => {
    await desktop.menu('import-files');
    await press(desktop, /^Import$/);
    await until(desktop, '[aria-label="Import report"]');
    await untilListed(desktop);
  });
  await watch('Exporting them', async () => {
    await desktop.answerDialogs(desktop.path('abstracts.csv'));
    await press(desktop, /^Export$/);
    await press(desktop, 'CSV');
    await until(desktop, '[role=status]', 'Exported to');
    ok(statSync(desktop.path('abstracts.csv')).size > ABSTRACTS.few);
  });
  await watch('Selecting their keywords', async () => {
    await desktop.menu('keywords');
    await until(desktop, '[aria-label=Passages] mark');
  });
  await watch('Finding their trends', async () => {
    await desktop.menu('trends');
    await until(desktop, '.view-bar');
    await until(desktop, '[aria-label=Passages] mark');
  });
  await watch('Finding their keyphrases', async () => {
    await desktop.menu('keyphrases');
    await press(desktop, 'Whole corpus');
    await press(desktop, 'Find keyphrases');
    await until(desktop, '.kept-run ~ * [role=gridcell]', /\w/);
  });
  await watch('Indexing them as one batch', () => indexAsBatch(desktop));
};

const withVocabulary: Sitting = async (desktop, scratch, watch) => {
  const path = await vocabularyFile(scratch, CONCEPTS.many);
  await desktop.launch((await corpusProject(scratch, ABSTRACTS.indexed)).project);
  await untilListed(desktop);
  await watch(`Importing ${inFigures(CONCEPTS.many)} concepts`, () => importVocabulary(desktop, path));
  await watch('Searching them', async () => {
    await find(desktop, 'input[type=search]').fill('neural');
    await until(desktop, '[aria-label="Search results"] [role=option]', /neural/i);
  });
  await watch('Checking them', async () => {
    await press(desktop, /^Checks/);
    await until(desktop, '[role=listbox][aria-label=Checks]');
  });
  await watch(`Indexing ${inFigures(ABSTRACTS.indexed)} abstracts with them`, () => indexAsBatch(desktop));
};

const withExamples: Sitting = async (desktop, _, watch) => {
  const project = desktop.path('fao.headword');
  await measureCommand(
    'vocabulary',
    'import',
    join(FAO, 'vocabulary.rdf.gz'),
    '--name=AGROVOC',
    `--project=${project}`,
  );
  await measureCommand('import', join(FAO, 'train.jsonl.gz'), '--corpus=fao', `--project=${project}`);
  await desktop.launch(project);
  await untilListed(desktop);
  await watch('Training on fao780', async () => {
    await desktop.menu('indexing');
    await press(desktop, /^Models$/);
    await press(desktop, 'Train a model…');
    await until(desktop, '[role=dialog]', 'documents have subjects');
    await press(desktop, /^Train$/);
    await until(desktop, '[aria-label=Model]', 'held-out documents');
  });
};

const withLargeProject: Sitting = async (desktop, scratch, watch) => {
  const { many } = ABSTRACTS;
  await desktop.launch((await corpusProject(scratch, many)).project);
  await untilListed(desktop);
  await watch(`Scrolling, selecting and searching ${inFigures(many)} abstracts`, async () => {
    await until(desktop, '.facet', 'cs.CL');
    const list = find(desktop, '[role=grid][aria-label=Documents]');
    await list.press('End');
    await until(desktop, `[aria-rowindex="${many + 1}"]`, /\w/);
    await list.press('ControlOrMeta+a');
    await until(desktop, '.selection-bar', `${inFigures(many)} selected`);
    await list.press('End');
    await list.press('ArrowUp');
    await list.press('Shift+Home');
    await until(desktop, '.selection-bar', `${inFigures(many - 1)} selected`);
    await until(desktop, '.selection-bar > :last-child:enabled');
    await find(desktop, 'input[type=search]').fill('model');
    await until(desktop, '[aria-label=Documents] mark');
  });
};

/** Each launches the app afresh. */
export const SITTINGS = [withAbstracts, withVocabulary, withExamples, withLargeProject];
