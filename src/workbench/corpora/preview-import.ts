import type { ColumnUse, ImportPreview, PreviewLayout, Reading } from '../../contract/importing';
import { InputError } from '../../core/errors';
import type { Columns, Role } from '../../formats/fields/columns';
import type { DocumentFormat, RawRecord } from '../../formats/documents/format';
import { attachmentsOf } from '../../formats/documents/joining/attachments';
import { formatsOf, planFiles } from '../../formats/documents/plan-files';
import { isFile, type PlannedFile } from '../../formats/documents/planned-file';
import { readFile } from '../../formats/documents/read-file';
import { encodingFault } from '../../formats/files/file-names';
import type { TaskContext } from '../task-context';

const FILES_OF_A_TYPE = 12;
const RECORDS = 200;
const MOST_COLUMNS = 300;
const MOST_PROBLEMS = 20;
const EXAMPLES = 3;
const EXAMPLE_LENGTH = 120;

/** What an import would make of some files, from the openings of the first few of each type. */
export async function previewImport(
  { paths, ...options }: Reading,
  task: TaskContext,
): Promise<ImportPreview> {
  const fault = encodingFault(options.encoding);
  if (fault) throw new InputError(fault);
  const keepAlive = task.stage('Looking at the files');
  const preview: ImportPreview = { types: [], passedOver: 0, hasFullTexts: false, layouts: [], problems: [] };
  const counts = new Map<string, number>();
  for (const planned of await planFiles(paths, options, () => keepAlive(0))) {
    keepAlive(0);
    if (!isFile(planned)) {
      if (planned.severity === 'error') preview.problems.push(planned);
      else preview.passedOver++;
      continue;
    }
    const count = (counts.get(planned.extension) ?? 0) + 1;
    counts.set(planned.extension, count);
    if (count > FILES_OF_A_TYPE) continue;
    if (formatsOf(planned.extension).every(({ holds }) => holds === 'document')) preview.hasFullTexts = true;
    else await lookInto(planned, preview, () => keepAlive(0));
  }
  preview.types = [...counts]
    .map(([extension, files]) => ({ extension, files }))
    .sort((a, b) => b.files - a.files);
  preview.problems = preview.problems.slice(0, MOST_PROBLEMS);
  return preview;
}

async function lookInto(file: PlannedFile, preview: ImportPreview, keepAlive: () => void): Promise<void> {
  const columns = new Map<string, PreviewLayout['columns'][number]>();
  const documents: PreviewLayout['documents'] = [];
  let format: DocumentFormat | undefined;
  const onRecord = (raw: RawRecord, layout: Columns, chosen: DocumentFormat): void => {
    format = chosen;
    noteColumns(raw, layout, columns);
  };
  for await (const items of readFile(file, { onRecord, mostRecords: RECORDS })) {
    keepAlive();
    for (const item of items) {
      if ('record' in item && attachmentsOf(item.record).length > 0) preview.hasFullTexts = true;
      if ('problem' in item) preview.problems.push(item.problem);
      else if (documents.length < EXAMPLES) {
        const { title, text, date } = item.record;
        documents.push({ title: shorten(title), opening: shorten(text), date });
      }
    }
  }
  if (format?.holds === 'document') preview.hasFullTexts = true;
  else if (format) {
    const layout = {
      file: file.path,
      format: format.name,
      alike: 0,
      columns: [...columns.values()],
      documents,
    };
    const namesOf = ({ columns }: PreviewLayout): string =>
      JSON.stringify(columns.map(({ name }) => name).sort());
    const same = preview.layouts.find((other) => namesOf(other) === namesOf(layout));
    if (same) same.alike++;
    else preview.layouts.push(layout);
  }
}

const shorten = (text: string): string =>
  text.slice(0, EXAMPLE_LENGTH).toWellFormed().replace(/\s+/g, ' ').trim();

function noteColumns(
  { names, values }: RawRecord,
  { roles, fields }: Columns,
  columns: Map<string, PreviewLayout['columns'][number]>,
): void {
  names.slice(0, MOST_COLUMNS).forEach((name, index) => {
    const role = (Object.keys(roles) as Role[]).find((role) => roles[role][0] === index);
    const use: ColumnUse = role ?? (fields[index].isSkipped ? 'skip' : 'field');
    if (!columns.has(name) && columns.size < MOST_COLUMNS) columns.set(name, { name, use, examples: [] });
    const examples = columns.get(name)?.examples;
    const example = shorten([values[index] ?? ''].flat().join('; '));
    if (examples && example && examples.length < EXAMPLES && !examples.includes(example))
      examples.push(example);
  });
}
