import { readChunks } from '../files/bytes';
import { DOCUMENT_FORMATS } from './index';
import type { DocumentFormat, ReadingOptions } from './format';
import { withGold } from './gold-files';
import { isFile, type Plan, planFile, type StoredFile, unreadable } from './planned-file';
import type { Problem } from '../files/problem';
import { splitFileName } from '../files/file-names';
import { walk } from '../files/walk';

export type { PlannedFile } from './planned-file';

const EXTENSIONS = new Set(DOCUMENT_FORMATS.flatMap(({ extensions }) => extensions));
const READABLE = `Headword reads ${[...EXTENSIONS]
  .filter(Boolean)
  .map((extension) => `.${extension}`)
  .join(', ')}, gzipped or not, and .zip archives of them.`;

export const formatsOf = (extension: string): DocumentFormat[] =>
  DOCUMENT_FORMATS.filter(({ extensions }) => extensions.includes(extension));

/** What is at or under some paths, in the order of import. `keepAlive` throws once the job is cancelled. */
export async function planFiles(
  paths: string[],
  options: ReadingOptions,
  keepAlive: () => void,
): Promise<Plan> {
  const plan: Plan = [];
  for (const path of paths) {
    let usable = false;
    for await (const found of filesUnder(path)) {
      keepAlive();
      const planned = isFile(found) ? planFile(found, options) : found;
      usable ||= isFile(planned)
        ? planned.isNamed || EXTENSIONS.has(planned.extension)
        : planned.severity === 'error';
      plan.push(planned);
    }
    if (!usable)
      plan.push({ file: path, severity: 'error', message: `It holds no files to import. ${READABLE}` });
  }
  return (await withGold(plan, keepAlive)).map((planned) => {
    if (!isFile(planned) || EXTENSIONS.has(planned.extension)) return planned;
    const advice = planned.isNamed ? ` ${READABLE}` : '';
    return otherType(planned, `Files of type .${planned.extension} cannot be imported.${advice}`);
  });
}

function otherType({ path, folders }: Pick<StoredFile, 'path' | 'folders'>, message: string): Problem {
  return { file: path, severity: folders ? 'warning' : 'error', cause: 'other-type', message };
}

async function* filesUnder(root: string): AsyncGenerator<StoredFile | Problem> {
  for await (const found of walk(root)) {
    const { path, folders } = found;
    if ('error' in found) yield unreadable(path, found.error);
    else if (!found.stats.isFile()) yield otherType(found, 'It is not an ordinary file or folder.');
    else {
      const { size } = found.stats;
      const file = { path, folders, size, isInArchive: false, chunks: () => readChunks(path, size) };
      if (splitFileName(path).extension === 'zip') yield* (await import('./zip')).filesInZip(file);
      else yield file;
    }
  }
}
