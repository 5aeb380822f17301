import { z } from 'zod';
import type { Backup } from './backups';
import { displayRequest, type DisplayExport } from './publishing';
import { EXPORT_CALLS } from './workbench';

const nothing = z.object({});
const path = z.string().min(1);
/** A suggestion for a save dialog, which the person can change. */
const suggestedName = z.string().max(1000);

/** The input of every call that the main process answers itself. */
export const shellInputs = {
  'shell.start': nothing,
  'shell.allowExport': z.object({ allowed: z.boolean() }),
  'menu.list': nothing,
  'menu.run': z.object({ menu: z.string(), label: z.string() }),
  'project.new': z.object({ suggestedName: suggestedName.default('Untitled') }),
  'project.open': z.object({ path: path.optional() }),
  'project.sample': nothing,
  'project.close': nothing,
  'project.backups': z.object({ path }),
  'project.restore': z.object({ path, backup: path }),
  'recent.forget': z.object({ path }),
  'files.choose': z.object({
    kind: z.enum(['documents', 'folder', 'list', 'vocabulary', 'sheet', 'model', 'neural-model']),
  }),
  'files.save': z.strictObject({
    call: z.enum(EXPORT_CALLS),
    input: z.record(z.string(), z.unknown()),
    title: z.string().max(200),
    suggestedName,
    type: z.object({
      name: z.string().max(200),
      extensions: z.array(z.string().regex(/^[a-z0-9]{1,12}$/)).min(1),
    }),
  }),
  'files.savePdf': z.strictObject({ input: displayRequest, paper: z.enum(['A4', 'Letter']), suggestedName }),
};

export interface ProjectFile {
  path: string;
  name: string;
}

export interface RecentProject extends ProjectFile {
  missing: boolean;
}

export interface ShellState {
  project: ProjectFile | null;
  recent: RecentProject[];
}

export interface MenuEntry {
  id?: string;
  /** The menu or submenu that holds it. */
  menu: string;
  label: string;
  /** Such as "Ctrl+Shift+O". */
  keys?: string;
  isEnabled: boolean;
}

/** Each is pressed with Ctrl or ⌘. */
export const PALETTE_KEY = 'K';
export const SHORTCUTS_KEY = '/';

/** A null in place of a result means that the person closed the dialog. */
export interface ShellOutputs {
  /** Opens the project named at launch, if there is one, and then sends the first `state` event. */
  'shell.start': null;
  'shell.allowExport': null;
  'menu.list': MenuEntry[];
  'menu.run': null;
  'project.new': ProjectFile | null;
  /** Without a path, asks for one. */
  'project.open': ProjectFile | null;
  'project.sample': ProjectFile;
  'project.close': null;
  /** Newest first. The project need not be open. */
  'project.backups': { folder: string; backups: Backup[] };
  /** Copies a backup to a new project, and opens that. */
  'project.restore': ProjectFile;
  'recent.forget': null;
  'files.choose': string[] | null;
  /** Asks where to write, and makes the call with that path. */
  'files.save': { path: string; result: unknown } | null;
  /** Asks where to write, and prints a display there. */
  'files.savePdf': { path: string; result: DisplayExport } | null;
}

export type ShellCall = keyof typeof shellInputs;

/** What a menu asks of the window. The window makes the call, so that it can show progress and errors. */
export type Command =
  | {
      name:
        | 'new'
        | 'sample'
        | 'close'
        | 'back-up'
        | 'restore'
        | 'import-files'
        | 'import-folder'
        | 'import-vocabulary'
        | 'export'
        | 'palette'
        | 'shortcuts'
        | 'undo'
        | 'redo';
    }
  | { name: 'open'; path?: string }
  | { name: 'show'; screen: ScreenId };

export const SCREENS = [
  { id: 'corpora', name: 'Corpora' },
  { id: 'keywords', name: 'Keywords' },
  { id: 'trends', name: 'Trends' },
  { id: 'keyphrases', name: 'Keyphrases' },
  { id: 'compare', name: 'Compare' },
  { id: 'vocabularies', name: 'Vocabularies' },
  { id: 'indexing', name: 'Indexing' },
  { id: 'evaluation', name: 'Evaluation' },
  { id: 'downloads', name: 'Downloads' },
] as const;
export type ScreenId = (typeof SCREENS)[number]['id'];
