import { stat } from 'node:fs/promises';
import { basename } from 'node:path';
import { Cancelled, InputError } from '../../core/errors';
import { LIMITS, tooLarge } from '../../core/limits';
import type { Progress } from '../../core/progress';
import { readBytes } from './bytes';
import type { Source } from '../documents/format';
import { encodingFault, splitFileName } from './file-names';
import { causeOf, codeOf, withoutLongWords } from '../wording';

/** Reads one file, and names it in any refusal. `keepAlive` throws once the job is cancelled. */
export async function withSource<Result>(
  path: string,
  encoding: string | undefined,
  progress: Progress,
  read: (source: Source, keepAlive: () => void) => Promise<Result>,
): Promise<Result> {
  try {
    const fault = encodingFault(encoding);
    if (fault) throw new InputError(fault);
    const stats = await stat(path);
    if (!stats.isFile()) throw new InputError('It is not a file. A vocabulary is imported from one file.');
    if (stats.size > LIMITS.vocabularyBytes)
      throw new InputError(`The file ${tooLarge(LIMITS.vocabularyBytes)}.`);
    let done = 0;
    const onRead = (position: number): void => progress((done = Math.min(position / (stats.size || 1), 1)));
    const { extension } = splitFileName(path);
    return await read({ extension, encoding, bytes: () => readBytes(path, stats.size, onRead) }, () =>
      progress(done),
    );
  } catch (error) {
    if (error instanceof InputError)
      throw new InputError(`${basename(path)}: ${withoutLongWords(error.message)}`, { cause: error });
    if (error instanceof Cancelled || !/^E[A-Z]+$/.test(codeOf(error))) throw error;
    throw new InputError(`${path} cannot be read: ${causeOf(error)}.`);
  }
}
