import { randomBytes } from 'node:crypto';
import type { Difference } from '../../contract/vocabulary';
import { refuseNewFaults } from '../../core/vocabulary/checks/guard';
import { describeChange } from '../../core/vocabulary/describe-change';
import { Editor } from '../../core/vocabulary/editor';
import { pagesOfChange, type GraphPage } from '../../core/vocabulary/pages';
import type { Change } from '../../core/vocabulary/terms';
import type { OpenVocabulary } from './open-vocabulary';

/** A null value removes the record. */
export interface RecordChange {
  kind: string;
  key: string;
  value: unknown;
}

export interface Intent {
  /** For the history, and after "Undo": "Move “Fens” under “Peatlands”". */
  description: string;
  focus?: string | null;
  created?: string[];
  /** Written, and undone, together with the graph. */
  records?: RecordChange[];
}

/** One step in the history, worked out on a task's thread for the writing thread to commit. */
export interface Plan extends Intent {
  vocabulary: number;
  revision: number;
  pages: GraphPage[];
}

export const newToken = (): string => randomBytes(5).toString('hex');

export const editorFor = ({ graph, settings }: OpenVocabulary): Editor =>
  new Editor(graph, { namespace: settings.namespace, token: newToken });

/** Refuses what would break an integrity condition or make a cycle. */
export function planEdit(open: OpenVocabulary, editor: Editor, language: string, intent: Intent): Plan {
  return planChange(open, checkedChange(open, editor, language), intent);
}

/** Refuses what `planEdit` would. */
export function previewEdit(open: OpenVocabulary, editor: Editor, language: string): Difference {
  return describeChange(open.thesaurus, editor, checkedChange(open, editor, language), language);
}

/** Unchecked, since a file may bring faults. */
export function planChange(
  { settings, revision, graph }: OpenVocabulary,
  change: Change,
  intent: Intent,
): Plan {
  return { ...intent, vocabulary: settings.id, revision, pages: pagesOfChange(graph, change) };
}

function checkedChange({ thesaurus }: OpenVocabulary, editor: Editor, language: string): Change {
  const change = editor.graph.change();
  refuseNewFaults(thesaurus, editor, change, language);
  return change;
}
