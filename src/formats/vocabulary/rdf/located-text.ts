import { EncodingError, type Source } from '../../documents/format';
import { faultAt } from './collector';

type Read = (source: Source) => AsyncIterable<string>;

const LINE_FEED = 10;

/** The text that `read` gives. Where decoding fails, the file is read again line by line to say where. */
export async function* locatedText(source: Source, read: Read): AsyncGenerator<string> {
  try {
    yield* read(source);
  } catch (error) {
    if (error instanceof EncodingError) await failByLine(source, read);
    throw error;
  }
}

async function failByLine(source: Source, read: Read): Promise<void> {
  let isAtEnd = false;
  async function* bytes(): AsyncGenerator<Uint8Array> {
    for await (const chunk of source.bytes()) {
      for (let start = 0; start < chunk.length;) {
        const end = chunk.indexOf(LINE_FEED, start) + 1 || chunk.length;
        yield chunk.subarray(start, end);
        start = end;
      }
    }
    isAtEnd = true;
  }
  let line = 1;
  try {
    for await (const text of read({ ...source, bytes })) line += text.split('\n').length - 1;
  } catch (error) {
    if (!(error instanceof EncodingError)) throw error;
    throw faultAt(
      line,
      isAtEnd ? 'The file stops within a character, so it may be truncated.' : error.message,
    );
  }
}
