import { join } from 'node:path';
import { app, dialog, type BrowserWindow, type FileFilter, type OpenDialogOptions } from 'electron';
import { PROJECT_EXTENSION } from '../contract/conventions';
import { MODEL_FILES } from '../contract/models';
import { safeFileName } from './project-files';

const PROJECTS = { name: 'Headword projects', extensions: [PROJECT_EXTENSION] };
const ALL_FILES = { name: 'All files', extensions: ['*'] };

const OPEN = {
  project: { title: 'Open a project', properties: ['openFile'], filters: [PROJECTS, ALL_FILES] },
  documents: { title: 'Choose files to import', properties: ['openFile', 'multiSelections'] },
  folder: { title: 'Choose a folder to import', properties: ['openDirectory'] },
  list: { title: 'Choose a list', properties: ['openFile'] },
  vocabulary: { title: 'Choose a vocabulary', properties: ['openFile'] },
  sheet: { title: 'Choose a spreadsheet', properties: ['openFile'] },
  model: { title: 'Choose a model', properties: ['openFile'], filters: [MODEL_FILES, ALL_FILES] },
  'neural-model': { title: 'Choose the folder that holds a model', properties: ['openDirectory'] },
} satisfies Record<string, OpenDialogOptions>;

export interface SaveDialog {
  title: string;
  buttonLabel?: string;
  suggestedName: string;
  type: FileFilter;
}

export const NEW_PROJECT = {
  title: 'Where should the new project be kept?',
  buttonLabel: 'Create',
  type: PROJECTS,
};

export async function chooseToRead(window: BrowserWindow, kind: keyof typeof OPEN): Promise<string[] | null> {
  const { canceled, filePaths } = await dialog.showOpenDialog(window, OPEN[kind]);
  return canceled || filePaths.length === 0 ? null : filePaths;
}

export async function chooseToWrite(
  window: BrowserWindow,
  { title, buttonLabel = 'Export', suggestedName, type }: SaveDialog,
): Promise<string | null> {
  const { canceled, filePath } = await dialog.showSaveDialog(window, {
    title,
    buttonLabel,
    defaultPath: join(app.getPath('documents'), `${safeFileName(suggestedName)}.${type.extensions[0]}`),
    filters: [type],
    properties: ['createDirectory', 'showOverwriteConfirmation'],
  });
  return canceled || !filePath ? null : filePath;
}

export async function confirmStoppingImport(window: BrowserWindow, corpus: string): Promise<boolean> {
  const { response } = await dialog.showMessageBox(window, {
    type: 'question',
    title: 'Headword',
    message: `Stop importing into “${corpus}”?`,
    detail:
      'Leaving this project stops the import. The documents read so far are kept. ' +
      'You can resume it when you open the project again.',
    buttons: ['Keep importing', 'Stop importing'],
    defaultId: 0,
    cancelId: 0,
    noLink: true,
  });
  return response === 1;
}
