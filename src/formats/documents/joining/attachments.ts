import { stat } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import type { DocumentRecord } from '../../../core/record';
import { readChunks } from '../../files/bytes';
import type { StoredFile } from '../planned-file';

/** The paths of the PDFs that a record names. A web address is not among them. */
export function attachmentsOf({ fields }: DocumentRecord): string[] {
  if (!fields.attachments) return [];
  return [fields.attachments]
    .flat()
    .filter((path) => /\.pdf$/i.test(path) && !/^(https?|ftp):/i.test(path))
    .map((path) => (/^file:/i.test(path) ? pathOfUrl(path) : path));
}

function pathOfUrl(url: string): string {
  const path = url.replace(/^file:(\/\/(localhost)?(?=\/|[a-z]:))?/i, '').replace(/^\/(?=[a-z]:)/i, '');
  try {
    return decodeURIComponent(path);
  } catch {
    return path;
  }
}

export const resolveAttachment = (recordFile: string, path: string): string =>
  resolve(dirname(recordFile), path.replaceAll('\\', '/'));

/** The PDF that a record names, if it is on this computer. A path to another, `\\server\share`, is never tried. */
export async function attachmentOnDisk(recordFile: string, named: string): Promise<StoredFile | undefined> {
  if (/^[\\/](?:[\\/]|\?)/.test(named)) return undefined;
  const path = resolveAttachment(recordFile, named);
  const stats = await stat(path).catch(() => undefined);
  if (!stats?.isFile()) return undefined;
  const { size } = stats;
  return { path, folders: null, size, isInArchive: false, chunks: () => readChunks(path, size) };
}
