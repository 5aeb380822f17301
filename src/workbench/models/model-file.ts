import { open } from 'node:fs/promises';
import { basename } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { z } from 'zod';
import { modelDescription, modelName, trainingSet } from '../../contract/models';
import { InputError } from '../../core/errors';
import { limitOf, LIMITS, mostUnpacked, tooLarge, UNPACKS_TOO_FAR } from '../../core/limits';
import { codeOf } from '../../formats/wording';

// A line that names the format, and then, compressed together, a line of JSON and what the method learned.
const FORMAT = 1;
const FIRST_LINE = /^Headword model (\d+)\n/;

const heading = z.object({
  name: modelName,
  /** Null for a model of keyphrases. */
  vocabularyName: z.string().nullable(),
  description: modelDescription,
  training: trainingSet.extend({ concepts: z.array(z.tuple([z.string(), z.number()])) }),
});

export type ModelFile = z.infer<typeof heading> & { learned: Uint8Array };

export const packModel = ({ learned, ...rest }: ModelFile): Uint8Array =>
  Buffer.concat([
    Buffer.from(`Headword model ${FORMAT}\n`),
    gzipSync(Buffer.concat([Buffer.from(`${JSON.stringify(rest)}\n`), learned])),
  ]);

export async function readModelFile(path: string): Promise<ModelFile> {
  const refusal = (reason: string): InputError => new InputError(`${basename(path)} ${reason}`);
  const unreadable = (): never => {
    throw refusal('could not be read. Check that the file is there, and that you may open it.');
  };
  const file = await open(path).catch(unreadable);
  try {
    const { buffer } = await file.read(Buffer.alloc(32), 0, 32, 0).catch(unreadable);
    const line = FIRST_LINE.exec(buffer.toString('latin1'));
    if (!line) throw refusal('is not a Headword model. Choose a file that was exported from the Models tab.');
    if (Number(line[1]) > FORMAT) throw refusal('is from a newer Headword. Update this one to import it.');
    const { size } = await file.stat();
    if (size > LIMITS.modelBytes) throw refusal(`${tooLarge(LIMITS.modelBytes)}.`);
    const maxOutputLength = Math.min(LIMITS.modelBytes, mostUnpacked(size));
    try {
      const body = gunzipSync((await file.readFile()).subarray(line[0].length), { maxOutputLength });
      const end = body.indexOf('\n');
      return { ...heading.parse(JSON.parse(body.toString('utf8', 0, end))), learned: body.subarray(end + 1) };
    } catch (error) {
      if (codeOf(error) !== 'ERR_BUFFER_TOO_LARGE')
        throw refusal('is damaged or cut short. Export the model again.');
      throw refusal(
        maxOutputLength < LIMITS.modelBytes
          ? `${UNPACKS_TOO_FAR}.`
          : `unpacks to more than ${limitOf(LIMITS.modelBytes, 'bytes')}.`,
      );
    }
  } finally {
    await file.close();
  }
}
