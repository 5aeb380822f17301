import { InputError } from '../core/errors.ts';
import { type DocumentFormat, EncodingError } from './format.ts';
import { LIMITS, TOO_LONG } from './limits.ts';
import { readText } from './text.ts';

const NAMES = ['title', 'text'];
const OPENING_HEADING = /^\s*# ([^\n]*)\n*/;

export const plainText: DocumentFormat = {
  name: 'Text',
  extensions: ['txt', 'md', 'text', ''],
  holds: 'document',
  async *read(source) {
    let text = '';
    for await (const piece of readText(source)) {
      if (!source.extension && piece.includes('\0')) {
        throw new EncodingError(
          'The file has no extension and holds NUL characters, so it is not plain text.',
        );
      }
      text += piece;
      if (text.length > LIMITS.recordLength)
        throw new InputError(`The text ${TOO_LONG}. Split it into parts.`);
      yield [];
    }
    const heading = source.extension === 'md' ? OPENING_HEADING.exec(text) : null;
    yield [{ names: NAMES, values: [heading?.[1] ?? '', text.slice(heading?.[0].length).trimEnd()] }];
  },
};
