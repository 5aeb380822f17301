import type { SubjectExport, SubjectExportReport, SubjectPreview } from '../../contract/subject-export';
import { InputError } from '../../core/errors';
import type { SubjectWriter, Warn } from '../../formats/subjects/format';
import { writeFolder, zipPieces } from '../../formats/subjects/write-files';
import { documentsOf, someDocumentsOf } from '../corpora/document-sets';
import { exportFile } from '../results/exporting';
import type { TaskContext } from '../task-context';
import type { Parsed } from '../use-case';
import { gatherer } from './gather';
import { Remarks } from './remarks';
import { writerFor } from './writers';

const MOST_ERRORS_NAMED = 50;

/** Writes one document at a time. The report is whole once every part has been taken. */
async function pass(
  request: SubjectExport,
  numbers: number[],
  task: TaskContext,
): Promise<{ writer: SubjectWriter; parts: Generator<unknown>; report: () => SubjectExportReport }> {
  const writer = writerFor(request, task.project);
  const gather = await gatherer(request, numbers, task);
  const tally = { numbers: [] as number[], gained: 0, added: 0, firstGain: null as number | null };
  const [errors, warnings] = [new Remarks(), new Remarks()];

  function* parts(): Generator<unknown> {
    const progress = task.stage('Writing the subjects');
    for (const [index, number] of numbers.entries()) {
      progress(index / numbers.length);
      const record = task.project.documents.read(number);
      if (!record) continue;
      const document = gather(record, (message, example) => warnings.add(record.id, message, example));
      if (request.onlyGained && document.subjects.every(({ isInRecord }) => isInRecord)) continue;
      const held: Parameters<Warn>[] = [];
      try {
        const { part, added } = writer.write(document, (...warning) => void held.push(warning));
        if (request.onlyGained && added === 0) continue;
        for (const warning of held) warnings.add(record.id, ...warning);
        if (added > 0) tally.firstGain ??= tally.numbers.length;
        tally.numbers.push(number);
        tally.gained += Math.sign(added);
        tally.added += added;
        yield part;
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        errors.add(record.id, `A record is left out. ${error.message}`);
      }
    }
  }
  const report = (): SubjectExportReport => ({
    ...tally,
    errors: errors.list(MOST_ERRORS_NAMED),
    warnings: warnings.list(),
  });
  return { writer, parts: parts(), report };
}

export async function surveySubjects(
  request: SubjectExport,
  task: TaskContext,
): Promise<SubjectExportReport> {
  const { parts, report } = await pass(request, documentsOf(task.project, request.set), task);
  while (!parts.next().done);
  return report();
}

export async function previewSubjects(
  { number, ...request }: Parsed<'subjects.preview'>,
  task: TaskContext,
): Promise<SubjectPreview> {
  const record = task.project.documents.read(number);
  if (!record) throw new InputError('That document is no longer in the project.');
  const unheard = (): void => {};
  const gather = await gatherer(request, [number], task);
  const written = writerFor(request, task.project).write(gather(record, unheard), unheard);
  return { id: record.id, title: record.title, content: written.preview() };
}

export async function exportSubjects(
  { path, ...request }: Parsed<'subjects.export'>,
  task: TaskContext,
): Promise<SubjectExportReport> {
  const { project } = task;
  const { writer, parts, report } = await pass(
    request,
    someDocumentsOf(project, request.set, 'target'),
    task,
  );
  const first = parts.next();
  if (first.done)
    throw new InputError(
      `There is nothing to export. ${report().errors[0] ?? 'No document has gained a subject.'}`,
    );
  const content = await writer.join([[first.value], parts].values().flatMap((some) => some));
  if (!('files' in content)) await exportFile(path, content);
  else if (/\.zip$/i.test(path)) await exportFile(path, zipPieces(content.files));
  else await writeFolder(path, content.files);
  return report();
}
