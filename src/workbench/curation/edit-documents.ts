import type { ChosenDocuments, DocumentEdit } from '../../contract/curation';
import type { JobOptions } from '../../contract/jobs';
import { checkFieldName, editFields } from '../../core/curation/edit-fields';
import { InputError } from '../../core/errors';
import { languageName, languageTag } from '../../core/text/language-tags';
import { parseDate } from '../../formats/fields/dates';
import type { DocumentState, Patch } from '../../project/documents';
import type { Project } from '../../project/project';
import { contentDigest } from '../corpora/content-digest';
import type { Services } from '../services';
import { counted, quoteList } from '../wording';
import type { BulkChange } from './corpus-writer';
import { applyPatch, differences } from './patches';

/** Follows "from". */
const SET_BY_HAND = 'an edit made by hand';

interface Action {
  /** Goes before the number of documents. */
  words: string;
  wanted: (document: DocumentState) => Partial<DocumentState>;
}

export const DELETION: Action = { words: 'Delete', wanted: () => ({ isDeleted: true }) };

/** No patch where the document is as wanted already. */
export function changeDocument(
  project: Project,
  document: DocumentState,
  wanted: Partial<DocumentState>,
): Patch[] {
  const change = differences(document, wanted);
  if (Object.keys(change).length === 0) return [];
  if (document.importedAs === null && !change.isDeleted) change.importedAs = contentDigest(document);
  return [applyPatch(project, document, change)];
}

export function documentIn(project: Project, corpus: number, number: number): DocumentState {
  const document = project.documents.state(number);
  if (document.corpus === corpus && !document.isDeleted) return document;
  throw new InputError('Some of those documents are no longer in the corpus, so nothing was changed.');
}

export async function planEdit(
  chosen: ChosenDocuments,
  { words, wanted }: Action,
  { project, pool }: Services,
  job: JobOptions,
): Promise<BulkChange<number>> {
  const { id: corpus, name } = project.corpora.named(chosen.set.corpus);
  return {
    corpus,
    items: chosen.numbers ? [...new Set(chosen.numbers)] : await pool.run('listDocuments', chosen.set, job),
    apply(number) {
      const document = documentIn(project, corpus, number);
      return changeDocument(project, document, wanted(document));
    },
    describe: (changed) => `${words} ${counted(changed, 'document')} of “${name}”`,
  };
}

export function actionOf(edit: DocumentEdit, { numbers }: ChosenDocuments): Action {
  if (edit.kind === 'title') {
    if (numbers?.length !== 1) throw new InputError('A title belongs to one document. Select only that one.');
    return { words: 'Change the title of', wanted: () => ({ title: edit.title }) };
  }
  if (edit.kind === 'date') {
    if (edit.date === '')
      return { words: 'Remove the date from', wanted: () => ({ date: null, dateSource: null }) };
    const date = dateOf(edit.date);
    return { words: `Set the date to ${date} in`, wanted: () => ({ date, dateSource: SET_BY_HAND }) };
  }
  if (edit.kind === 'language') {
    const language = languageTag(edit.language);
    if (!language)
      throw new InputError(
        `“${edit.language}” is not a language. Use a name, or a tag such as en, fr or zh.`,
      );
    return {
      words: `Set the language to ${languageName(language)} in`,
      wanted: () => ({ language, languageSource: 'chosen' }),
    };
  }
  checkFieldName(edit.field);
  if (edit.kind === 'rename') checkFieldName(edit.to);
  return { words: wordsFor(edit), wanted: (document) => editFields(document, edit) };
}

function wordsFor(edit: Extract<DocumentEdit, { field: string }>): string {
  const { kind, field } = edit;
  if (kind === 'rename') return `Rename the field ${field} to ${edit.to} in`;
  if (kind === 'replace') return `Replace ${quoteList([edit.value])} with ${quoteList([edit.by])} in`;
  const values = quoteList(edit.values, 2);
  if (kind === 'set') return values ? `Set ${field} to ${values} in` : `Remove the field ${field} from`;
  return kind === 'add' ? `Add ${values} to ${field} in` : `Remove ${values} from ${field} in`;
}

function dateOf(written: string): string {
  const date = parseDate(written);
  if (date?.readings)
    throw new InputError(
      `“${written}” could be ${Object.values(date.readings).join(' or ')}. Write it in one of those ways.`,
    );
  if (!date || date.assumed)
    throw new InputError(`“${written}” is not a clear date. Write it like 2019, 2019-03 or 7 March 2019.`);
  return date.iso;
}
