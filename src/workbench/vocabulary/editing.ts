import type { Difference } from '../../contract/vocabulary';
import { impactOf } from '../concept-usage/impact';
import { shareRecords, sharesOut, sharingOf, type Sharing } from '../concept-usage/sharing';
import type { TaskContext } from '../task-context';
import type { Parsed } from '../use-case';
import { counted } from '../wording';
import { applyEdit, type Editing } from './apply-edit';
import { catalogueOf } from './catalogues';
import { describeEdit } from './describe-edit';
import { openVocabulary, type OpenVocabulary } from './open-vocabulary';
import { editorFor, planEdit, previewEdit, type Intent, type Plan } from './plan';

type Edits = Parsed<'vocabulary.edit'>;

export function startEditing(task: TaskContext, open: OpenVocabulary, language: string): Editing {
  return { editor: editorFor(open), language, mainScheme: catalogueOf(task, open).mainScheme };
}

export function planEdits(input: Edits, task: TaskContext): Plan {
  const open = openVocabulary(task, input.vocabulary);
  const editing = startEditing(task, open, input.language);
  const { sharings, ...intent } = applyAll(editing, input, task);
  const records = shareRecords(task, input.vocabulary, sharings);
  return planEdit(open, editing.editor, input.language, { ...intent, records });
}

export function previewEdits(input: Edits, task: TaskContext): Difference {
  const open = openVocabulary(task, input.vocabulary);
  const editing = startEditing(task, open, input.language);
  const { sharings } = applyAll(editing, input, task);
  const draft = { after: editing.editor, change: editing.editor.graph.change(), sharings };
  return {
    ...previewEdit(open, editing.editor, input.language),
    ...impactOf(task, open, draft, input.language),
  };
}

function applyAll(
  editing: Editing,
  { edits, language }: Edits,
  task: TaskContext,
): Intent & { sharings: Sharing[] } {
  const [first, focus] = describeEdit(editing.editor, edits[0], language);
  const progress = task.stage('Making the changes');
  const sharings: Sharing[] = [];
  const created = edits.flatMap((edit, i) => {
    progress(i / edits.length);
    const made = applyEdit(editing, edit);
    if (sharesOut(edit)) sharings.push(sharingOf(edit, made));
    return made;
  });
  const description = edits.length > 1 ? `${first}, and ${counted(edits.length - 1, 'more change')}` : first;
  return { description, focus: focus ?? created[0], created, sharings };
}
