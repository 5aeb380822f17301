import { type DocumentFormat, EncodingError } from '../documents/format';
import { readText } from '../files/text';
import { bodyOf, checkLength } from './full-text';

const NAMES = ['title', 'text'];

export const plainText: DocumentFormat = {
  name: 'Text',
  extensions: ['txt', 'text', ''],
  holds: 'document',
  async *read(source) {
    let text = '';
    for await (const piece of readText(source)) {
      if (!source.extension && piece.includes('\0')) {
        throw new EncodingError(
          'The file has no extension and holds NUL characters, so it is not plain text.',
        );
      }
      checkLength((text += piece).length);
      yield [];
    }
    yield [{ names: NAMES, values: ['', bodyOf(text.trimEnd(), '', source)] }];
  },
};
