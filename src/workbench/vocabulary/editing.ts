import type { Difference } from '../../contract/vocabulary';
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
  return planEdit(open, editing.editor, input.language, applyAll(editing, input, task));
}

export function previewEdits(input: Edits, task: TaskContext): Difference {
  const open = openVocabulary(task, input.vocabulary);
  const editing = startEditing(task, open, input.language);
  applyAll(editing, input, task);
  return previewEdit(open, editing.editor, input.language);
}

function applyAll(editing: Editing, { edits, language }: Edits, task: TaskContext): Intent {
  const [first, focus] = describeEdit(editing.editor, edits[0], language);
  const progress = task.stage('Making the changes');
  const created = edits.flatMap((edit, i) => {
    progress(i / edits.length);
    return applyEdit(editing, edit);
  });
  const description = edits.length > 1 ? `${first}, and ${counted(edits.length - 1, 'more change')}` : first;
  return { description, focus: focus ?? created[0], created };
}
